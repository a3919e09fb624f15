apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-1-2-0
spec:
  selector:
    matchLabels: {app: web, app.kubernetes.io/version: 1.2.0}
  template:
    metadata:
      labels: {app: web, app.kubernetes.io/version: 1.2.0}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
