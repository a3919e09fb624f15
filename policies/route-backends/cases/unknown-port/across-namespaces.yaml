apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
spec:
  selector: {app: web}
  ports:
    - {name: http, port: 80, targetPort: 8080}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: web
  namespace: edge
spec:
  hosts: [shop.example.com]
  http:
    - route:
        - destination:
            host: web.shop.svc.cluster.local
            port: {number: 9000}
