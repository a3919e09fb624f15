apiVersion: apps/v1
kind: Deployment
metadata: {name: same}
spec:
  selector:
    matchLabels: {app: same}
  template:
    metadata:
      labels: {app: same}
    spec:
      priorityClassName: storefront
      priority: 1000
      preemptionPolicy: PreemptLowerPriority
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unknown-class}
spec:
  selector:
    matchLabels: {app: unknown-class}
  template:
    metadata:
      labels: {app: unknown-class}
    spec:
      priorityClassName: batch
      priority: 500
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: v1
kind: Pod
metadata: {name: running, resourceVersion: "7"}
spec:
  priorityClassName: storefront
  priority: 500
  containers:
    - name: main
      image: registry.example.com/web:1.0
