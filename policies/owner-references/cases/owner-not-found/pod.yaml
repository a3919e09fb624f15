apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
  ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90}
