apiVersion: v1
kind: PersistentVolume
metadata:
  name: archive
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  nfs: {server: nfs.example.com, path: /archive}
