apiVersion: apps/v1
kind: DaemonSet
metadata: {name: host-network}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}
  selector:
    matchLabels: {app: host-network}
  template:
    metadata:
      labels: {app: host-network}
    spec:
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/web:1.0
          ports:
            - {containerPort: 9100}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: sidecar}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: sidecar}
  template:
    metadata:
      labels: {app: sidecar}
    spec:
      initContainers:
        - name: proxy
          image: registry.example.com/proxy:1.0
          restartPolicy: Always
          ports:
            - {containerPort: 8080, hostPort: 9100}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: anti-affinity}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: anti-affinity}
  template:
    metadata:
      labels: {app: anti-affinity}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: anti-affinity}
      containers:
        - name: main
          image: registry.example.com/web:1.0
