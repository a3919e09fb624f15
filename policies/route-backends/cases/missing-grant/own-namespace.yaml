apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: web
  namespace: shop
spec:
  parentRefs: [{name: public}]
  rules:
    - backendRefs: [{name: web, namespace: shop, port: 80}]
