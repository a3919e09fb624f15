apiVersion: batch/v1
kind: CronJob
metadata: {name: by-hand}
spec:
  schedule: 0 0 30 2 *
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
metadata: {name: leap-day}
spec:
  schedule: 0 0 29 2 *
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: leap-day}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: mondays}
spec:
  schedule: 0 0 31 4 1
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: mondays}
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
  schedule: 0 0 31 4 *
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
