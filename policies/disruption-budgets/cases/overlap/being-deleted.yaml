apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: web}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: team
  deletionTimestamp: "2026-01-01T00:00:00Z"
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
