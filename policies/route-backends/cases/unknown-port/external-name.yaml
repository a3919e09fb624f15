apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: ExternalName
  externalName: web.example.com
  ports:
    - {name: http, port: 80, targetPort: 8080}
