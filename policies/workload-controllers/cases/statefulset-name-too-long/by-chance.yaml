apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: analytics-production-eu-west-1-clickhouse-keeper-clus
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
  name: analytics-production-eu-west-1-clickhouse-keeper-clust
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
# This one drew a short hash.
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
status:
  updateRevision: analytics-production-eu-west-1-clickhouse-keeper-cluste-5d9f8b7
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: analytics-production-eu-west-1-clickhouse-keeper-cluster-a
spec:
  replicas: 0
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
