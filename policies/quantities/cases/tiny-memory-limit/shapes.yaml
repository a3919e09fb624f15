apiVersion: apps/v1
kind: StatefulSet
metadata: {name: number}
spec:
  selector:
    matchLabels: {app: number}
  template:
    metadata:
      labels: {app: number}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
          resources:
            limits: {memory: 512}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: fraction}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {app: fraction}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/web:1.0
              resources:
                limits: {memory: 0.5}
---
apiVersion: v1
kind: Pod
metadata: {name: kilobytes}
spec:
  containers:
    - name: main
      image: registry.example.com/web:1.0
      resources:
        limits: {memory: 512Ki}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: init}
spec:
  selector:
    matchLabels: {app: init}
  template:
    metadata:
      labels: {app: init}
    spec:
      initContainers:
        - name: setup
          image: registry.example.com/setup:1.0
          resources:
            limits: {memory: 400m}
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: batch/v1
kind: Job
metadata: {name: whole-pod}
spec:
  template:
    metadata:
      labels: {app: whole-pod}
    spec:
      restartPolicy: Never
      resources:
        limits: {memory: 400m}
      containers:
        - name: main
          image: registry.example.com/web:1.0
