apiVersion: v1
kind: Service
metadata:
  name: web
  resourceVersion: "7"
spec:
  clusterIP: 10.96.0.10
  selector: {app: web}
  ports: [{port: 80}]
