apiVersion: apps/v1
kind: Deployment
metadata: {name: default-strategy}
spec:
  selector:
    matchLabels: {app: default-strategy}
  template:
    metadata:
      labels: {app: default-strategy}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: not-mounted}
spec:
  selector:
    matchLabels: {app: not-mounted}
  template:
    metadata:
      labels: {app: not-mounted}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-1}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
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
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: autoscaled}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: autoscaled}
  template:
    metadata:
      labels: {app: autoscaled}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: autoscaled}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: autoscaled
  minReplicas: 2
  maxReplicas: 10
