apiVersion: batch/v1
kind: Job
metadata:
  name: shop-1-migrate
  labels: {app.kubernetes.io/managed-by: Helm}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.example.com/migrate:1.1
