apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: many}
spec:
  accessModes: [ReadWriteOnce, ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: many}
spec:
  selector:
    matchLabels: {app: many}
  template:
    metadata:
      labels: {app: many}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: many}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: named-share}
spec:
  storageClassName: nfs-client
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: named-share}
spec:
  selector:
    matchLabels: {app: named-share}
  template:
    metadata:
      labels: {app: named-share}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: named-share}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: unseen-volume}
spec:
  volumeName: elsewhere
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unseen-volume}
spec:
  selector:
    matchLabels: {app: unseen-volume}
  template:
    metadata:
      labels: {app: unseen-volume}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: unseen-volume}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: no-class}
spec:
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: no-class}
spec:
  selector:
    matchLabels: {app: no-class}
  template:
    metadata:
      labels: {app: no-class}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: no-class}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: share.csi.example.com}
spec: {attachRequired: false}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: share}
provisioner: share.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: never-attached}
spec:
  storageClassName: share
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: never-attached}
spec:
  selector:
    matchLabels: {app: never-attached}
  template:
    metadata:
      labels: {app: never-attached}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: never-attached}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: tied}
spec:
  storageClassName: fast
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values: [node-1]
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: tied}
spec:
  volumeName: tied
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tied}
spec:
  selector:
    matchLabels: {app: tied}
  template:
    metadata:
      labels: {app: tied}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: tied}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: directory}
spec:
  storageClassName: static
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: directory}
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: directory}
spec:
  selector:
    matchLabels: {app: directory}
  template:
    metadata:
      labels: {app: directory}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: directory}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
