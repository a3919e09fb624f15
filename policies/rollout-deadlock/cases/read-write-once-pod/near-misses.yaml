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
metadata: {name: no-surge}
spec:
  strategy:
    rollingUpdate: {maxSurge: 0}
  selector:
    matchLabels: {app: no-surge}
  template:
    metadata:
      labels: {app: no-surge}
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
metadata: {name: idle}
spec:
  replicas: 0
  selector:
    matchLabels: {app: idle}
  template:
    metadata:
      labels: {app: idle}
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
kind: StatefulSet
metadata: {name: one}
spec:
  selector:
    matchLabels: {app: one}
  template:
    metadata:
      labels: {app: one}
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
# Its claim template replaces the volume.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: own-claims}
spec:
  replicas: 2
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOncePod]
        resources:
          requests: {storage: 1Gi}
  selector:
    matchLabels: {app: own-claims}
  template:
    metadata:
      labels: {app: own-claims}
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
apiVersion: batch/v1
kind: Job
metadata: {name: turns}
spec:
  parallelism: 2
  template:
    metadata:
      labels: {app: turns}
    spec:
      restartPolicy: Never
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
metadata: {name: unknown-claim}
spec:
  selector:
    matchLabels: {app: unknown-claim}
  template:
    metadata:
      labels: {app: unknown-claim}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: other}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ephemeral}
spec:
  selector:
    matchLabels: {app: ephemeral}
  template:
    metadata:
      labels: {app: ephemeral}
    spec:
      volumes:
        - name: data
          ephemeral:
            volumeClaimTemplate:
              spec:
                accessModes: [ReadWriteOncePod]
                resources:
                  requests: {storage: 1Gi}
      containers:
        - name: main
          image: registry.example.com/web:1.0
