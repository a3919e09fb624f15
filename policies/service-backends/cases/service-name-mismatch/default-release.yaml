apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: release-name-db-headless
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - name: db
          image: registry.example.com/db:1.0
          ports: [{name: sql, containerPort: 5432}]
