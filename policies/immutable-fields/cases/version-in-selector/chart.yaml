apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web, chart: web-0.3.0}
  template:
    metadata:
      labels: {app: web, chart: web-0.3.0}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
