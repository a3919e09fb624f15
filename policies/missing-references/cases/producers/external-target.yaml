apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: site
spec:
  target: {name: web-tls}
