apiVersion: v1
kind: ServiceAccount
metadata:
  name: nightly
  namespace: shop
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: nightly
  namespace: shop
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: nightly}
        spec:
          serviceAccount: nightly
          restartPolicy: Never
          containers:
            - name: nightly
              image: registry.example.com/nightly:1.0
