apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata:
  name: remote
spec:
  hosts: [web]
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: web
spec:
  hosts: [shop.example.com]
  http:
    - route:
        - destination:
            host: web
            port: {number: 80}
