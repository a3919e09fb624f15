apiVersion: batch/v1
kind: CronJob
metadata: {name: manual}
spec:
  schedule: "* * * * *"
  jobTemplate:
    spec:
      manualSelector: true
      template:
        metadata:
          labels: {app: manual, job-name: report}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: on-the-job}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: on-the-job}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
    metadata:
      labels: {job-name: report}
---
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec:
  template:
    metadata:
      labels: {app: once, job-name: once}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/web:1.0
