apiVersion: v1
kind: Secret
metadata:
  name: login
stringData:
  password: example-two
immutable: true
