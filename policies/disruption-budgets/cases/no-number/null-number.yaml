apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable:
  selector:
    matchLabels: {app: web}
