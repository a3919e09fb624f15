apiVersion: example.com/v1
kind: Backup
metadata:
  name: nightly
spec:
  selector:
    matchLabels:
      example.com/backup:
    matchExpressions:
      - {key: tier, operator: NotIn, values: [cache]}
