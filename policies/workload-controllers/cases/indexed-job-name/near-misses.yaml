apiVersion: batch/v1
kind: CronJob
metadata:
  name: warehouse-production-eu-west-1-nightly-shard-reindex
spec:
  schedule: "* * * * *"
  jobTemplate:
    spec:
      completionMode: Indexed
      completions: 10
      template:
        metadata:
          labels: {app: web}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: reindex.v2}
spec:
  schedule: "* * * * *"
  jobTemplate:
    spec:
      completionMode: NonIndexed
      completions: 12
      template:
        metadata:
          labels: {app: web}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
