apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  volumeClaimTemplates:
    - metadata: {name: config}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
          volumeMounts:
            - {name: config, mountPath: /etc/web}
      volumes:
        - name: config
          persistentVolumeClaim: {claimName: data}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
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
          persistentVolumeClaim: {claimName: config-web-0}
