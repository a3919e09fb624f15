apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: public
  namespace: edge
spec:
  gatewayClassName: public
  listeners:
    - name: http
      protocol: HTTP
      port: 80
