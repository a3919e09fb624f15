apiVersion: net.example.com/v1
kind: Export
metadata:
  name: shop
  namespace: data
spec: {service: orders-api}
---
apiVersion: v1
kind: Service
metadata:
  name: orders-apis
  namespace: shop
spec:
  selector: {app: web}
  ports:
    - {name: http, port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  namespace: shop
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: orders-api
                port: {name: http}
