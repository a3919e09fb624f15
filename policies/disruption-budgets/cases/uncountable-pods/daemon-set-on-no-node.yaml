apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: web}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector:
    matchLabels: {app: web, role: agent}
  template:
    metadata:
      labels: {app: web, role: agent}
    spec:
      containers:
        - name: agent
          image: registry.example.com/agent:1.0
status: {observedGeneration: 1, desiredNumberScheduled: 0}
