apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller
spec:
  replicas: 1
  selector:
    matchLabels: {suite: balancer, app: controller}
  template:
    metadata:
      labels: {suite: balancer, app: controller}
    spec:
      containers:
        - name: controller
          image: registry.example.com/controller:1.0
          ports: [{name: http, containerPort: 8080}]
