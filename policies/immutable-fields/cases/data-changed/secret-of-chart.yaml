apiVersion: v1
kind: Secret
metadata:
  name: login
  labels: {app.kubernetes.io/managed-by: Helm}
stringData:
  password: example-two
immutable: true
