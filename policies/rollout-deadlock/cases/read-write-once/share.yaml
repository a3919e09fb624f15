apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  storageClassName: ontap-nas
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
