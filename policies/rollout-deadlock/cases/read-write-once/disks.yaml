apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: by-class}
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: by-class}
spec:
  selector:
    matchLabels: {app: by-class}
  template:
    metadata:
      labels: {app: by-class}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: by-class}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: zonal}
spec:
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - key: topology.kubernetes.io/zone
              operator: In
              values: [zone-a]
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: by-volume}
spec:
  volumeName: zonal
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: by-volume}
spec:
  selector:
    matchLabels: {app: by-volume}
  template:
    metadata:
      labels: {app: by-volume}
    spec:
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: by-volume}
      containers:
        - name: main
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: data, mountPath: /data}
