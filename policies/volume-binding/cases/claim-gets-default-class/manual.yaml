apiVersion: v1
kind: PersistentVolume
metadata: {name: archive}
spec:
  storageClassName: manual
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
