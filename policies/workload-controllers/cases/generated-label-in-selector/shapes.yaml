apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector:
    matchLabels: {app: agent, controller-revision-hash: 7c8f7868b}
  template:
    metadata:
      labels: {app: agent, controller-revision-hash: 7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector:
    matchLabels: {app: db, controller-revision-hash: db-7c8f7868b}
  template:
    metadata:
      labels: {app: db, controller-revision-hash: db-7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: two}
spec:
  replicas: 2
  selector:
    matchLabels: {app: two, statefulset.kubernetes.io/pod-name: two-0}
  template:
    metadata:
      labels: {app: two, statefulset.kubernetes.io/pod-name: two-0}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: moved}
spec:
  ordinals: {start: 1}
  selector:
    matchLabels: {app: moved, apps.kubernetes.io/pod-index: "0"}
  template:
    metadata:
      labels: {app: moved, apps.kubernetes.io/pod-index: "0"}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: forbidden}
spec:
  selector:
    matchLabels: {app: forbidden}
    matchExpressions:
      - {key: pod-template-hash, operator: DoesNotExist}
  template:
    metadata:
      labels: {app: forbidden}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
