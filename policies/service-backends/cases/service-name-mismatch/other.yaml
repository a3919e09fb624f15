apiVersion: v1
kind: Service
metadata:
  name: db-clients
spec:
  selector: {app: db}
  ports:
    - {port: 5432, targetPort: sql}
