apiVersion: apps/v1
kind: Deployment
metadata: {name: template-only}
spec:
  selector:
    matchLabels: {app: template-only}
  template:
    metadata:
      labels: {app: template-only, pod-template-hash: 7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: set}
spec:
  selector:
    matchLabels: {app: set, pod-template-hash: 7c8f7868b}
  template:
    metadata:
      labels: {app: set, pod-template-hash: 7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: one}
spec:
  selector:
    matchLabels: {app: one, statefulset.kubernetes.io/pod-name: one-0}
  template:
    metadata:
      labels: {app: one, statefulset.kubernetes.io/pod-name: one-0}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: first}
spec:
  selector:
    matchLabels: {app: first, apps.kubernetes.io/pod-index: "0"}
  template:
    metadata:
      labels: {app: first, apps.kubernetes.io/pod-index: "0"}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: both}
spec:
  replicas: 2
  selector:
    matchLabels: {app: both}
    matchExpressions:
      - key: apps.kubernetes.io/pod-index
        operator: In
        values: ["0", "1"]
  template:
    metadata:
      labels: {app: both, apps.kubernetes.io/pod-index: "0"}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: any-hash}
spec:
  selector:
    matchLabels: {app: any-hash}
    matchExpressions:
      - {key: pod-template-hash, operator: Exists}
  template:
    metadata:
      labels: {app: any-hash, pod-template-hash: x}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: other-kind}
spec:
  selector:
    matchLabels: {app: other-kind, pod-template-hash: 7c8f7868b}
  template:
    metadata:
      labels: {app: other-kind, pod-template-hash: 7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: affinity}
spec:
  selector:
    matchLabels: {app: affinity}
  template:
    metadata:
      labels: {app: affinity}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {pod-template-hash: 7c8f7868b}
      containers:
        - name: main
          image: registry.example.com/web:1.0
