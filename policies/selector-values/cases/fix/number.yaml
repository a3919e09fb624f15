apiVersion: example.com/v1
kind: Runner
metadata:
  name: builds
spec:
  selector:
    matchLabels:
      stable: true
      version: 1.10
