apiVersion: v1
kind: Service
metadata:
  name: db
  ownerReferences:
    - {apiVersion: example.com/v1, kind: Database, name: web, uid: 5d1c0f0e-0000-4000-8000-000000000001, controller: true}
spec:
  selector: {app: db}
  ports:
    - {port: 80, targetPort: http}
