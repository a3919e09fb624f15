apiVersion: v1
kind: Namespace
metadata:
  name: guard-system
---
apiVersion: v1
kind: Service
metadata: {name: guard, namespace: guard-system}
spec:
  selector: {app: guard}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: guard, namespace: guard-system}
spec:
  selector:
    matchLabels: {app: guard}
  template:
    metadata:
      labels: {app: guard}
    spec:
      serviceAccountName: guard
      containers: [{name: guard, image: registry.example.com/guard:1}]
