apiVersion: example.com/v1
kind: Backup
metadata:
  name: nightly
spec:
  when:
    matchExpressions:
      - {key: zone, operator: StartsWith, values: [eu]}
