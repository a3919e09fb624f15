apiVersion: apps/v1
kind: Deployment
metadata: {name: idle}
spec:
  replicas: 0
  selector:
    matchLabels: {app: idle, pod-template-hash: 7c8f7868b}
  template:
    metadata:
      labels: {app: idle, pod-template-hash: 7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: canary}
spec:
  selector:
    matchLabels: {app: canary, rollouts-pod-template-hash: 7c8f7868b}
  template:
    metadata:
      labels: {app: canary, rollouts-pod-template-hash: 7c8f7868b}
    spec:
      containers:
        - name: main
          image: registry.example.com/web:1.0
