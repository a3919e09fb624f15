apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
  namespace: guard-system
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard}
    spec:
      schedulerName: batch
      containers: [{name: main, image: registry.example.com/guard}]
