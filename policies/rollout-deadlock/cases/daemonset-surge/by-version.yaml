# An update that changes the version passes, and a restart hangs.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec:
  updateStrategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web, version: v1}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: web, version: v1}
      containers:
        - name: main
          image: registry.example.com/web:1.0
