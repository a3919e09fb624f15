apiVersion: v1
kind: ConfigMap
metadata:
  name: two
data: {mode: fast}
