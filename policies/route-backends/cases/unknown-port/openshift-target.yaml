apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: web
spec:
  to: {kind: Service, name: web}
  port: {targetPort: 8080}
