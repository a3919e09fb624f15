apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  namespace: a
data: {mode: fast}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  namespace: b
data: {theme: dark}
