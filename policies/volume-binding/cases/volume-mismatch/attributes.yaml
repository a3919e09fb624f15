apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive}
spec:
  volumeName: archive
  storageClassName: ""
  volumeAttributesClassName: gold
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
