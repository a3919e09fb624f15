apiVersion: v1
kind: Secret
metadata:
  name: db
stringData: {password: example}
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: db
spec: {encryptedData: {postgresql-password: AgBy}}
