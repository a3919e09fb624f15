apiVersion: apps/v1
kind: Deployment
metadata: {name: large-machine}
spec:
  selector:
    matchLabels: {app: large-machine}
  template:
    metadata:
      labels: {app: large-machine}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            requests: {cpu: 100}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: fraction}
spec:
  selector:
    matchLabels: {app: fraction}
  template:
    metadata:
      labels: {app: fraction}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            requests: {cpu: 0.5}
