apiVersion: v1
kind: ConfigMap
metadata:
  name: site
  namespace: shop
  uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: local
  namespace: staging
  uid: 0b9c41d7-52aa-4f6e-8c13-7e5a90d2f364
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: copy
  namespace: staging
  ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: site, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90}
    - {apiVersion: v1, kind: ConfigMap, name: local, uid: 0b9c41d7-52aa-4f6e-8c13-7e5a90d2f364}
