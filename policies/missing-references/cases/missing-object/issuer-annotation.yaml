apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: acme
spec: {selfSigned: {}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: site
  namespace: shop
  annotations:
    cert-manager.io/issuer: acme
spec:
  tls: [{secretName: site-tls}]
