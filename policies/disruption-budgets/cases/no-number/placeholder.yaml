apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: ${MINIMUM}
  selector:
    matchLabels: {app: web}
