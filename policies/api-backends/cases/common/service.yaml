apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: guard-system
spec:
  selector: {app: guard}
  ports: [{name: https, port: 443, targetPort: 9443}]
