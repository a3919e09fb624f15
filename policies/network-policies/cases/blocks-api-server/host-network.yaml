apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
  namespace: shop
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard}
    spec:
      hostNetwork: true
      containers:
        - name: guard
          image: registry.example.com/guard:1.0
          ports: [{name: https, containerPort: 9443}]
---
apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: shop
spec:
  selector: {app: guard}
  ports: [{port: 443, targetPort: https}]
