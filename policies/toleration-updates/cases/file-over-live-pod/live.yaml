apiVersion: v1
kind: Pod
metadata:
  name: report
  namespace: shop
  resourceVersion: "7"
spec:
  containers:
    - {name: report, image: registry.example.com/report:1}
  tolerations:
    - {key: batch, operator: Exists}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
