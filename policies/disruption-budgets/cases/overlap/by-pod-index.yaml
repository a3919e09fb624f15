apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: web}
    matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: NotIn, values: ["0", "1"]}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rest
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: web}
    matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: NotIn, values: ["2", "3"]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  serviceName: web
  replicas: 4
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
