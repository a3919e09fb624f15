apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web, version: 1.0.0}
  template:
    metadata:
      labels: {app: web, version: 1.0.0}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
