apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
spec:
  type: ClusterIP
  ports: [{port: 443}]
