apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  ownerReferences:
    - {apiVersion: example.com/v1, kind: Database, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  maxUnavailable: 0
  selector:
    matchLabels: {app: web}
