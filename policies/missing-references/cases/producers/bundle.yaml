apiVersion: trust.cert-manager.io/v1alpha1
kind: Bundle
metadata:
  name: web-tls
spec:
  target: {secret: {key: ca.crt}}
