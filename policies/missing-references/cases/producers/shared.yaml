apiVersion: db.example.com/v1
kind: Database
metadata:
  name: stock
  namespace: data
spec: {writeTo: orders-login}
---
apiVersion: v1
kind: Secret
metadata:
  name: orders-logins
  namespace: shop
stringData: {password: example}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      envFrom:
        - secretRef: {name: orders-login}
