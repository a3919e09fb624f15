apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: shop-web
spec:
  hosts: [shop.example.com]
  http:
    - route:
        - destination:
            host: web.example.com
            port: {number: 80}
