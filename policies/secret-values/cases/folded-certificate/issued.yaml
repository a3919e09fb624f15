apiVersion: v1
kind: Secret
metadata:
  name: shop-tls
type: kubernetes.io/tls
stringData:
  tls.crt: >
    -----BEGIN CERTIFICATE-----
    bm90IGEgcmVhbCBjZXJ0aWZpY2F0ZQ==
    -----END CERTIFICATE-----
  tls.key: ${TLS_KEY}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  issuerRef: {kind: ClusterIssuer, name: acme}
