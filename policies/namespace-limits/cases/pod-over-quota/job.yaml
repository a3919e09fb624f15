apiVersion: batch/v1
kind: Job
metadata:
  name: report
spec:
  template:
    metadata:
      labels: {app: report}
    spec:
      restartPolicy: Never
      containers:
        - name: report
          image: registry.example.com/report:1.0
          resources:
            limits: {memory: 6Gi}
