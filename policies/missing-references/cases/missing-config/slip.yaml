apiVersion: v1
kind: Secret
metadata:
  name: db-credentials
stringData: {password: example}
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
        - secretRef: {name: db-credentails}
