apiVersion: v1
kind: Service
metadata:
  name: web-metrics
spec:
  selector: {app: web}
  ports:
    - {port: 9090}
