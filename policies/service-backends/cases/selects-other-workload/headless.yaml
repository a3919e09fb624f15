apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  clusterIP: None
  selector: {suite: balancer}
  ports:
    - {port: 80, targetPort: 8080}
