apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: db
spec:
  target: {name: db-credentials}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      envFrom:
        - secretRef: {name: db-credential}
