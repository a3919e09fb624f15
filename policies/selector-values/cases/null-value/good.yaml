apiVersion: example.com/v1
kind: Backup
metadata:
  name: nightly
spec:
  selector:
    matchLabels:
      example.com/backup: ""
  template:
    metadata:
      labels:
        removed: null
  patch:
    selector:
      matchLabels:
        removed: null
