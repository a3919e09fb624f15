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
status: {phase: Released}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: archive
  namespace: shop
  uid: 0b9d4e7c-1a2f-4d6b-8c3e-7f5a9b1d2c68
  resourceVersion: "7"
spec:
  volumeName: archive
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
