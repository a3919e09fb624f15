apiVersion: example.com/v1
kind: Shop
metadata:
  name: shop
  namespace: shop
  uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90
  resourceVersion: "7"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: site-reader
  ownerReferences:
    - {apiVersion: example.com/v1, kind: Shop, name: shop, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90}
