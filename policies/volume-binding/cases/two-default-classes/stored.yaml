apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
  creationTimestamp: "2025-01-07T09:00:00Z"
provisioner: disk.csi.example.com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  annotations: {storageclass.beta.kubernetes.io/is-default-class: "true"}
  creationTimestamp: "2026-03-02T09:00:00Z"
provisioner: disk.csi.example.com
