apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
  labels:
    example.com/team/name: shop
    commit: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {owner: Shop Team}
        spec:
          containers:
            - {name: report, image: registry.example.com/report}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: defaults
  labels: {covers: "shop-*"}
