apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      initContainers:
        - name: proxy
          image: registry.example.com/proxy:1.0
          restartPolicy: Always
          resources:
            limits: {cpu: 600m}
      containers:
        - name: web
          image: registry.example.com/web:1.0
          resources:
            limits: {cpu: 600m}
