apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive}
spec:
  volumeName: archive
  storageClassName: ""
  volumeMode: Block
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
