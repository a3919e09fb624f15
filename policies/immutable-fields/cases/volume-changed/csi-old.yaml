apiVersion: v1
kind: PersistentVolume
metadata:
  name: archive
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disks.example.com, volumeHandle: a}
