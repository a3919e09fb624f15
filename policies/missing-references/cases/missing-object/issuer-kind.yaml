apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: acme
spec: {selfSigned: {}}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: site
  namespace: shop
spec:
  secretName: site-tls
  issuerRef: {name: acme}
