apiVersion: v1
kind: ConfigMap
metadata:
  name: limits
  namespace: billing
data: {mode: fast}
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
        - configMapRef: {name: limits}
