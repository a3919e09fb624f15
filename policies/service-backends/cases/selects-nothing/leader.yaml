apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {app: web, role: leader}
  ports:
    - {port: 80, targetPort: http}
