apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: web-tls
spec: {secretStoreRef: {name: vault}}
