apiVersion: v1
kind: Secret
metadata:
  name: db
type: kubernetes.io/service-account-token
stringData: {extra: example}
