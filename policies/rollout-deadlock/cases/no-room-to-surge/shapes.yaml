apiVersion: apps/v1
kind: Deployment
metadata: {name: zones}
spec:
  replicas: 2
  selector:
    matchLabels: {app: zones}
  template:
    metadata:
      labels: {app: zones}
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
                matchLabels: {app: zones}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: node-name}
spec:
  selector:
    matchLabels: {app: node-name}
  template:
    metadata:
      labels: {app: node-name}
    spec:
      nodeName: node-1
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 443}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a-third}
spec:
  replicas: 3
  strategy:
    rollingUpdate: {maxUnavailable: 33%}
  selector:
    matchLabels: {app: a-third}
  template:
    metadata:
      labels: {app: a-third}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [node-1, node-2, node-3]
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 8080, hostPort: 443}
