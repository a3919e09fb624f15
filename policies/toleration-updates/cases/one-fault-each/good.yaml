apiVersion: v1
kind: Pod
metadata:
  name: report
  namespace: shop
  labels: {app: report, tier: batch}
spec:
  containers:
    - {name: app, image: "registry.example.com/report:1.0.0"}
  tolerations:
    - {key: pool, operator: Equal, value: blue, effect: NoSchedule}
    - {key: gpu, operator: Exists}
