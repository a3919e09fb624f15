apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  resourceVersion: "7"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: >-
      {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db"}, "spec":
      {"serviceName": "db", "replicas": 0, "selector": {"matchLabels": {"app": "db"}}, "template":
      {"metadata": {"labels": {"app": "db"}}, "spec": {"containers": [{"name": "db", "image":
      "registry.example.com/db:1.0"}]}}}}
spec:
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
  serviceName: db
  replicas: 0
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - name: db
          image: registry.example.com/db:1.0
