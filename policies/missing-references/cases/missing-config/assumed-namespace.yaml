apiVersion: v1
kind: ConfigMap
metadata:
  name: limits
  namespace: kube-system
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shop}
data: {mode: fast}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: default
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shop}
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
      envFrom:
        - configMapRef: {name: limits}
