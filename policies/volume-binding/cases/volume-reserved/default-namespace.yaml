apiVersion: v1
kind: PersistentVolume
metadata: {name: archive}
spec:
  claimRef: {namespace: staging, name: archive}
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive, namespace: default}
spec:
  volumeName: archive
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
