apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  managedBy: example.com/queue
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.example.com/migrate:1.0
