apiVersion: example.com/v1
kind: Database
metadata: {name: orders}
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: "orders-*"}
        - labelSelector:
            - matchLabels: {app: orders}
  template:
    metadata:
      labels: {version: 1.2.0+4}
    spec:
      containers:
        - {name: db, image: registry.example.com/db}
