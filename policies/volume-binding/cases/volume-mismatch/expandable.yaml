# The claim may have been enlarged after it was bound.
apiVersion: v1
kind: PersistentVolume
metadata: {name: archive}
spec:
  storageClassName: fast
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive}
spec:
  volumeName: archive
  storageClassName: fast
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 20Gi}
