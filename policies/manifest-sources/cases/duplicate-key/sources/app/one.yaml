apiVersion: v1
kind: ConfigMap
metadata:
  name: one
data: {mode: fast}
