apiVersion: v1
kind: Service
metadata:
  name: db-headless
spec:
  clusterIP: None
  selector: {app: db}
  ports:
    - {port: 5432, targetPort: sql}
