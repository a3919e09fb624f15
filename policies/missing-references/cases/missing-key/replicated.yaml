apiVersion: v1
kind: Secret
metadata:
  name: db
  annotations:
    replicator.v1.mittwald.de/replicate-from: vault/db
stringData: {password: example}
