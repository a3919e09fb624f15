apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  resourceVersion: "7"
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
status: {phase: Pending}
