apiVersion: batch/v1
kind: Job
metadata:
  name: certgen
  annotations:
    helm.sh/hook: pre-install
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: web
          image: registry.example.com/web:1.0
