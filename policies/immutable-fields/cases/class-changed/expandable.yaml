apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disks.example.com
parameters:
  type: gp2
allowVolumeExpansion: true
reclaimPolicy: Delete
volumeBindingMode: Immediate
