apiVersion: v1
kind: ConfigMap
metadata:
  name: web-settings
data: {mode: fast}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: queue-east
data: {mode: fast}
