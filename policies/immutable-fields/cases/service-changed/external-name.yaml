apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: ExternalName
  externalName: web.example.com
  selector: {app: web}
  ports: [{port: 80}]
