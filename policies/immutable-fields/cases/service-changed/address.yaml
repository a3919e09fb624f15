apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  clusterIP: 10.96.0.20
  selector: {app: web}
  ports: [{port: 80}]
