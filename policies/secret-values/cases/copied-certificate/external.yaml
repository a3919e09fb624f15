apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: db
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target: {name: db}
  dataFrom:
    - extract: {key: db}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: db-admin
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target: {name: db}
  dataFrom:
    - extract: {key: db-admin}
