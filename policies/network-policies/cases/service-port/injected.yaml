apiVersion: v1
kind: Pod
metadata:
  name: web-1
  namespace: shop
  labels: {app: web}
spec:
  containers:
    - {name: proxy, image: "registry.example.com/proxy:1.0", ports: [{containerPort: 80}]}
