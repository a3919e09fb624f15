apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shops.example.com
spec:
  group: example.com
  names: {kind: Shop, plural: shops}
  scope: Namespaced
---
apiVersion: example.com/v1
kind: Shop
metadata:
  name: shop
  namespace: shop
  uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: copy
  namespace: staging
  ownerReferences:
    - {apiVersion: example.com/v1, kind: Shop, name: shop, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90}
