apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
spec:
  selector: {app: guard}
  ports: [{name: metrics, port: 8080}, {name: https, port: 8443}]
