apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  unhealthyPodEvictionPolicy: AlwaysAllow
