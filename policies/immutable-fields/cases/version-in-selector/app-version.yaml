apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web, app.kubernetes.io/version: v2.4.1}
  template:
    metadata:
      labels: {app: web, app.kubernetes.io/version: v2.4.1}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
