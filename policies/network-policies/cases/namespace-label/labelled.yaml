apiVersion: v1
kind: Namespace
metadata:
  name: monitoring
  labels: {name: monitoring}
