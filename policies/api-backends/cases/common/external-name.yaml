apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
spec:
  type: ExternalName
  externalName: guard.example.com
