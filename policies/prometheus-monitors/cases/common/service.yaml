apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  labels: {app: web}
spec:
  selector: {app: web-server}
  ports: [{name: https, port: 8443, targetPort: metrics}]
