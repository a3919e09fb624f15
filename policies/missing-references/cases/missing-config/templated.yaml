apiVersion: v1
kind: ConfigMap
metadata:
  name: "web-${PART}"
data: {mode: fast}
