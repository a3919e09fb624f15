apiVersion: v1
kind: PersistentVolume
metadata: {name: same-uid}
spec:
  claimRef:
    namespace: shop
    name: same-uid
    uid: 6f1c2a9e-5b7d-4c3a-9e1f-2d8b7a6c5e40
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: same-uid
  namespace: shop
  uid: 6f1c2a9e-5b7d-4c3a-9e1f-2d8b7a6c5e40
spec:
  volumeName: same-uid
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: any-namespace}
spec:
  claimRef: {namespace: shop, name: any-namespace}
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: any-namespace}
spec:
  volumeName: any-namespace
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: exported}
spec:
  claimRef:
    namespace: shop
    name: exported
    uid: 6f1c2a9e-5b7d-4c3a-9e1f-2d8b7a6c5e40
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: exported, namespace: shop}
spec:
  volumeName: exported
  storageClassName: ""
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
