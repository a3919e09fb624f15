apiVersion: v1
kind: Service
metadata:
  name: web-metrics
  namespace: shop
  labels: {app: web}
spec:
  selector: {app: web-server}
  ports: [{name: metrics, port: 8443}]
