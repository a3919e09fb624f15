apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels: {app: web}
spec:
  selector:
    matchLabels: {app: web-server}
  template:
    metadata:
      labels: {app: web-server}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
          ports: [{name: metrics, containerPort: 8443}]
