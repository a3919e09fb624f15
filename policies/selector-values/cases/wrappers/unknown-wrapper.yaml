apiVersion: example.com/v1
kind: Blueprint
metadata:
  name: web
spec:
  resources:
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      spec:
        selector:
          matchLabels:
            app: "#name"
