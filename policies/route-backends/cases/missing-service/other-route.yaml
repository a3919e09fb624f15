apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: other
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /other
            pathType: Prefix
            backend:
              service:
                name: shop-web
                port: {name: http}
