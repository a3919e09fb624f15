apiVersion: batch/v1
kind: CronJob
metadata: {name: short}
spec:
  schedule: 0 3 * * *
  startingDeadlineSeconds: 1
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: short}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: suspended}
spec:
  schedule: 0 3 * * *
  startingDeadlineSeconds: 0
  suspend: true
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: suspended}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: by-hand}
spec:
  schedule: 0 0 31 2 *
  startingDeadlineSeconds: 0
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: by-hand}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: placeholder}
spec:
  schedule: 0 3 * * *
  startingDeadlineSeconds: ${DEADLINE}
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: placeholder}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
