apiVersion: batch/v1
kind: CronJob
metadata: {name: web}
spec:
  schedule: 0 3 * * *
  suspend: true
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: web}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
              resources:
                requests: {cpu: 250M}
