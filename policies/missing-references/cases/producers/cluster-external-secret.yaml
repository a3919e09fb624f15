apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: site
spec: {externalSecretName: web-tls}
