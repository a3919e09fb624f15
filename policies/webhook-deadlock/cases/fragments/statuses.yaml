apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
status:
  loadBalancer: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
  namespace: guard-system
status:
  readyReplicas: 1
