apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-1}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 5432}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: per-revision}
spec:
  replicas: 3
  selector:
    matchLabels: {app: per-revision}
  template:
    metadata:
      labels: {app: per-revision}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values: [zone-a, zone-b]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels: {app: per-revision}
              matchLabelKeys: [pod-template-hash]
      containers:
        - name: main
          image: registry.example.com/web:1.0
