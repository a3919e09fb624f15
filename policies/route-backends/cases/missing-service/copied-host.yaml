apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: shop-web
spec:
  hosts: [shop.example.com]
  http:
    - route:
        - destination:
            host: unsealer
            port: {number: 80}
