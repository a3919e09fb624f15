apiVersion: apps/v1
kind: Deployment
metadata:
  name: blog
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: blog}
  template:
    metadata:
      labels: {app: blog}
    spec:
      containers:
        - name: blog
          image: registry.example.com/blog:1.0
