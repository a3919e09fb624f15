apiVersion: v1
kind: PersistentVolume
metadata: {name: archive}
spec:
  claimRef:
    namespace: shop
    name: archive
    uid: 6f1c2a9e-5b7d-4c3a-9e1f-2d8b7a6c5e40
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive, namespace: shop}
spec:
  volumeName: archive
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
