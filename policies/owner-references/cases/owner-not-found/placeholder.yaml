apiVersion: v1
kind: ConfigMap
metadata:
  name: site
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: copy
  namespace: shop
  ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: site, uid: "${UID}"}
