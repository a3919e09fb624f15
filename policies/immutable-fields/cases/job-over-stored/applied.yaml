apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  resourceVersion: "7"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: >-
      {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "migrate"}, "spec":
      {"template": {"spec": {"restartPolicy": "Never", "serviceAccountName": "migrate",
      "containers": [{"name": "migrate", "image": "registry.example.com/migrate:1.0", "env":
      [{"name": "A", "value": "1"}]}]}}}}
spec:
  completions: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 0ea3767e}
  template:
    metadata:
      labels: {batch.kubernetes.io/controller-uid: 0ea3767e, job-name: migrate}
    spec:
      restartPolicy: Never
      serviceAccount: migrate
      serviceAccountName: migrate
      tolerations: [{key: injected, operator: Exists}]
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      containers:
        - name: migrate
          image: registry.example.com/migrate:1.0
          imagePullPolicy: IfNotPresent
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          env:
            - {name: A, value: "1"}
            - {name: INJECTED, value: "1"}
