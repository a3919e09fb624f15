apiVersion: batch/v1
kind: Job
metadata:
  name: migrate-1
  labels: {app.kubernetes.io/managed-by: Helm}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.example.com/migrate:1.0
