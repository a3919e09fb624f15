apiVersion: apps/v1
kind: Deployment
metadata: {name: pinned}
spec:
  selector:
    matchLabels: {app: pinned}
  template:
    metadata:
      labels: {app: pinned}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-1}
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
metadata: {name: together}
spec:
  selector:
    matchLabels: {app: together}
  template:
    metadata:
      labels: {app: together}
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: together}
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
metadata: {name: recreate}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: recreate}
  template:
    metadata:
      labels: {app: recreate}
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
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      containers:
        - name: main
          image: registry.example.com/web:1.0
