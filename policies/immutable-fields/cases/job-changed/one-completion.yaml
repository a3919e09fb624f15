apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  completions: 1
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.example.com/migrate:1.0
