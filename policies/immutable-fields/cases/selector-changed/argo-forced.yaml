apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    argocd.argoproj.io/sync-options: Force=true,Replace=true
spec:
  selector:
    matchLabels: {app: web, team: shop}
  template:
    metadata:
      labels: {app: web, team: shop}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
