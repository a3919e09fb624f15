apiVersion: v1
kind: Service
metadata:
  name: web
  labels:
    tier: [web, api]
  annotations:
    example.com/health: {path: /healthz}
spec:
  selector:
    matchLabels: {app: web}
  ports: [{port: 80}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  selector:
    matchExpressions:
      - {key: app, operator: In, values: [[web, api]]}
