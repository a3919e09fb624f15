apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
spec:
  schedule: "0 3 1 1 *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: migrate
              image: registry.example.com/migrate:1.0
