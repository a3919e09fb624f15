apiVersion: v1
kind: Service
metadata:
  name: guard
spec:
  selector: {app: guard}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard}
    spec:
      containers: [{name: server, image: registry.example.com/guard}]
