apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  ownerReferences:
    - {apiVersion: example.com/v1, kind: Database, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.0
