apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {app: web}
  ports:
    - {name: a, port: 80, targetPort: 8080}
    - {name: b, port: 443, targetPort: 8443}
