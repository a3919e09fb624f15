apiVersion: v1
kind: Pod
metadata:
  name: report
  namespace: shop
spec:
  containers:
    - {name: report, image: registry.example.com/report:1}
  tolerations:
    - {key: batch, operator: Exists}
