apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: analytics-production-eu-west-1-clickhouse-keeper-clu
spec:
  replicas: 1000
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: analytics-production-eu-west-1-clickhouse-keeper-cluster-a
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
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ${PREFIX}-production-eu-west-1-clickhouse-keeper-cluster-a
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
