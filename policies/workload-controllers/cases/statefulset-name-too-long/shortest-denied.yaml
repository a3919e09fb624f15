apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: analytics-production-eu-west-1-clickhouse-keeper-cluste
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
