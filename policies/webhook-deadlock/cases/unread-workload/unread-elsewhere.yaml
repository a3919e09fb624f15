apiVersion: apps/v1
kind: Deployment
metadata: {name: guard-rescue, namespace: shop}
spec:
  replicas: 1
  selector:
    matchLabels: {app: guard, exempt: "yes"}
  template:
    metadata:
      labels: ${RESCUE_LABELS}
    spec:
      hostNetwork: false
      containers: [{name: guard, image: registry.example.com/guard:1}]
