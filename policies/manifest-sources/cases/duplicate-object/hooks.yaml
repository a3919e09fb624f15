apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  annotations: {helm.sh/hook: pre-install}
data: {mode: fast}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data: {theme: dark}
