apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  resourceVersion: "7"
spec:
  serviceName: db
  replicas: 0
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
        - name: db
          image: registry.example.com/db:1.0
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        creationTimestamp: null
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeMode: Filesystem
      status: {phase: Pending}
