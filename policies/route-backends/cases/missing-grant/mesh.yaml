apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: web
  namespace: edge
spec:
  parentRefs: [{group: "", kind: Service, name: front}]
  rules:
    - backendRefs: [{name: web, namespace: shop, port: 80}]
