apiVersion: v1
kind: Secret
metadata:
  name: db
stringData: {password: example}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: db-password
spec:
  target: {name: db, creationPolicy: Merge}
