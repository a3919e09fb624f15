apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {app: "${APP}"}
  ports:
    - {port: 80, targetPort: http}
