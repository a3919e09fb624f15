apiVersion: v1
kind: Service
metadata:
  name: web-direct
spec:
  selector: {app: web}
  ports:
    - {port: 80}
