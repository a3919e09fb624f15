apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: agent
  namespace: shop
