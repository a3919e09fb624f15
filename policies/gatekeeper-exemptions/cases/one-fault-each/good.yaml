apiVersion: apps/v1
kind: Deployment
metadata:
  name: gatekeeper-controller-manager
  namespace: gatekeeper-system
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
      containers:
        - name: manager
          image: registry.example.com/gatekeeper:v3.21.1
          args:
            - --operation=webhook
            - --exempt-namespace=gatekeeper-system
            - --exempt-namespace-prefix=kube-
