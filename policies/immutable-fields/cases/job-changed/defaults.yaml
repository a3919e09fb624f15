apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  completionMode: NonIndexed
  template:
    spec:
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      hostNetwork: false
      containers:
        - name: migrate
          image: registry.example.com/migrate:1.0
          imagePullPolicy: IfNotPresent
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
