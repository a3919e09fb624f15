apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive}
spec:
  volumeName: archive
  storageClassName: fast
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
