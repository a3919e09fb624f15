# A volume that is kept for the claim binds to it, whatever else they say.
apiVersion: v1
kind: PersistentVolume
metadata: {name: archive}
spec:
  claimRef: {namespace: shop, name: archive}
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteMany]
  csi: {driver: disk.csi.example.com, volumeHandle: archive}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive, namespace: shop}
spec:
  volumeName: archive
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
