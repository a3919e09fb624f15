apiVersion: v1
kind: ConfigMap
metadata:
  name: web-settings
data: {mode: fast}
