apiVersion: v1
kind: Namespace
metadata:
  name: calico-system
  labels:
    field.cattle.io/projectId: p-system
