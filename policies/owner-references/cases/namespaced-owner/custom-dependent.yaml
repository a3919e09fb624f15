apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shops.example.com
spec:
  group: example.com
  names: {kind: Shop, plural: shops}
  scope: Cluster
---
apiVersion: example.com/v1
kind: Shop
metadata:
  name: shop
  ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: site, uid: 6f1d0c52-3b7e-4c0a-9a55-2d8f4e7b1c90}
