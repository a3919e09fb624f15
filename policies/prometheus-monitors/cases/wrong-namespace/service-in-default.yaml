apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
  labels: {app: web}
spec:
  selector: {app: web-server}
  ports: [{name: https, port: 8443, targetPort: metrics}]
