apiVersion: v1
kind: PersistentVolume
metadata: {name: archive}
spec:
  storageClassName: standard
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
