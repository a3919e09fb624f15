apiVersion: apps/v1
kind: Deployment
metadata:
  name: gatekeeper-controller-manager
  namespace: gatekeeper-system
  labels: {gatekeeper.sh/operation: webhook}
spec:
  selector:
    matchLabels: {gatekeeper.sh/operation: webhook}
  template:
    metadata:
      labels: {gatekeeper.sh/operation: webhook}
    spec:
      containers:
        - name: manager
          image: registry.example.com/gatekeeper
          args: [--operation=webhook, --exempt-namespace=logging]
