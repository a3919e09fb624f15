apiVersion: example.com/v1
kind: Backup
metadata:
  name: nightly
spec:
  selector:
    matchLabels:
      example.com/backup/nightly: ""
    matchExpressions:
      - {key: tier, operator: NotIn, values: [cache]}
