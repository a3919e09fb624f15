apiVersion: velero.io/v1
kind: Backup
metadata:
  name: nightly
spec:
  labelSelector:
    matchLabels:
      example.com/backup/nightly: ""
    matchExpressions:
      - {key: tier, operator: NotIn, values: [cache]}
