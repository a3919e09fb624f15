apiVersion: v1
kind: Service
metadata:
  name: site
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: web-tls
spec:
  ports: [{port: 443}]
