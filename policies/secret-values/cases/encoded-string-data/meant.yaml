apiVersion: v1
kind: Secret
metadata:
  name: cache
stringData:
  url: cmVkaXM6Ly9jYWNoZS5leGFtcGxlLmNvbTo2Mzc5LzA=
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.4
          env:
            - name: CACHE_URL_B64
              valueFrom:
                secretKeyRef: {name: cache, key: url}
