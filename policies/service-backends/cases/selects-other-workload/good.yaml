apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {suite: balancer, app: web}
  ports:
    - {port: 80, targetPort: 8080}
