apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: web
              image: registry.example.com/web:1.0
              volumeMounts:
                - {name: config, mountPath: /etc/web}
          volumes:
            - name: config
              configMap:
                name: cache
                items: [{key: redis-config, path: redis.conf}]
