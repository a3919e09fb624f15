apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  creationTimestamp: "2026-01-01T00:00:00Z"
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
  storageClassName: ""
status: {phase: Pending}
