apiVersion: apps/v1
kind: Deployment
metadata:
  name: gatekeeper-controller-manager
  namespace: policy-system
  labels:
    gatekeeper.sh/operation: webhook
spec:
  replicas: 3
  selector:
    matchLabels: {gatekeeper.sh/operation: webhook}
  template:
    metadata:
      labels: {gatekeeper.sh/operation: webhook}
    spec:
      containers: ${CONTAINERS}
