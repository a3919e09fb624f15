apiVersion: v1
kind: Secret
metadata:
  name: orders-logins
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
        - secretRef: {name: orders-login}
