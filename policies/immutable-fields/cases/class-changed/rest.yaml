apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: volumes.example.com
parameters:
  type: gp2
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
