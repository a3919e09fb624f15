apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: selector}
spec:
  volumeName: archive
  storageClassName: ""
  selector:
    matchLabels: {tier: gold}
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: enlarged}
spec:
  volumeName: archive
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: placeholder}
spec:
  volumeName: archive
  storageClassName: ${CLASS}
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: "${SIZE}"}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: unknown-volume}
spec:
  volumeName: elsewhere
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: manual}
spec:
  storageClassName: manual
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: no-class-object}
spec:
  volumeName: manual
  storageClassName: manual
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: legacy
  annotations: {volume.beta.kubernetes.io/storage-class: slow}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: legacy}
spec:
  volumeName: legacy
  storageClassName: slow
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
