apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: "${APP}"}
  template:
    metadata:
      labels: {app: "${APP}"}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
