apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: web
  namespace: shop
spec:
  hosts: [shop.example.com]
  gateways: [edge/public, mesh]
  http:
    - route:
        - destination:
            host: web.example.com
            port: {number: 80}
