apiVersion: v1
kind: Secret
metadata:
  name: site-tls
  namespace: shop
stringData: {password: example}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: public
  namespace: edge
spec:
  gatewayClassName: public
  listeners:
    - name: http
      protocol: HTTPS
      port: 80
      tls:
        certificateRefs: [{name: site-tls, namespace: shop}]
