apiVersion: secrets-store.csi.x-k8s.io/v1
kind: SecretProviderClass
metadata:
  name: site
spec:
  secretObjects: [{secretName: web-tls}]
