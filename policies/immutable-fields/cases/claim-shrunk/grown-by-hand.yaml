apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  resourceVersion: "7"
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 20Gi
  storageClassName: standard
  volumeMode: Filesystem
  volumeName: pvc-1
status:
  phase: Bound
  capacity: {storage: 20Gi}
