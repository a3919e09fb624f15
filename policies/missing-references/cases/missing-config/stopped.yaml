apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  resourceVersion: "7"
spec:
  replicas: 0
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
          envFrom:
            - configMapRef: {name: web-config}
