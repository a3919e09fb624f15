apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  name: vault
spec: {provider: {fake: {data: []}}}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: db
  namespace: shop
spec: {secretStoreRef: {name: vault}}
