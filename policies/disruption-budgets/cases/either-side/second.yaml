apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: team
  namespace: shop
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: web}
