apiVersion: v1
kind: ConfigMap
metadata:
  name: copy
  namespace: staging
  ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: site, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90}
