apiVersion: apps/v1
kind: Deployment
metadata:
  name: gatekeeper-audit
  namespace: gatekeeper-system
  labels:
    gatekeeper.sh/operation: audit
spec:
  replicas: 3
  selector:
    matchLabels: {gatekeeper.sh/operation: audit}
  template:
    metadata:
      labels: {gatekeeper.sh/operation: audit}
    spec:
      containers:
        - name: manager
          image: registry.example.com/gatekeeper:v3.21.1
          args:
            - --operation=audit
            - --exempt-namespace=istio-system
