apiVersion: v1
kind: Secret
metadata:
  name: login
data:
  password: ZXhhbXBsZS1vbmU=
immutable: true
