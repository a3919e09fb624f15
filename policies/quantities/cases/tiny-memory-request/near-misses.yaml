apiVersion: apps/v1
kind: Deployment
metadata: {name: nothing}
spec:
  selector:
    matchLabels: {app: nothing}
  template:
    metadata:
      labels: {app: nothing}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            requests: {memory: "0"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: next-to-nothing}
spec:
  selector:
    matchLabels: {app: next-to-nothing}
  template:
    metadata:
      labels: {app: next-to-nothing}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            requests: {memory: 1M}
