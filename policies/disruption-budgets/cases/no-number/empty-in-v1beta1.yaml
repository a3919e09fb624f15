apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  selector: {}
