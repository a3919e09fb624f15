apiVersion: apps/v1
kind: Deployment
metadata:
  name: gatekeeper-controller-manager
  namespace: gatekeeper-system
  labels: {gatekeeper.sh/operation: webhook}
status:
  readyReplicas: 3
