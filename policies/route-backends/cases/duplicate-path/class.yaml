apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: public
spec: {controller: k8s.io/ingress-nginx}
