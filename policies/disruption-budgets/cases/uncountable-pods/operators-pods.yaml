apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: web}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: {app: web}
  ownerReferences:
    - {apiVersion: example.com/v1, kind: Database, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  containers:
    - name: web
      image: registry.example.com/web:1.0
