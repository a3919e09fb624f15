apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: team
spec:
  minAvailable: 1
  selector:
    matchLabels: {team: shop}
