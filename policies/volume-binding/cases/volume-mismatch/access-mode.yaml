apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive}
spec:
  volumeName: archive
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
