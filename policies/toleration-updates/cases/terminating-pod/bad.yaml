apiVersion: v1
kind: Pod
metadata:
  name: report
  namespace: shop
  deletionTimestamp: "2026-01-01T00:00:00Z"
spec:
  containers:
    - {name: app, image: "registry.example.com/report:1.0.0"}
  tolerations:
    - {key: pool, operator: Equal, value: blue, effect: NoSchedule}
