apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop-staging
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  issuerRef: {kind: ClusterIssuer, name: acme-staging}
