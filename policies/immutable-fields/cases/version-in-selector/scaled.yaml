apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels: {app: web, helm.sh/chart: web-1.0.0}
  template:
    metadata:
      labels: {app: web, helm.sh/chart: web-1.0.0}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
