apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: web-tls
spec: {encryptedData: {tls.key: AgBy}}
