apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: site
spec: {secretName: web-tls, issuerRef: {name: acme}}
