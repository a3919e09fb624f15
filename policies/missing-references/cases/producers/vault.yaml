apiVersion: secrets.hashicorp.com/v1beta1
kind: VaultStaticSecret
metadata:
  name: certificate
spec:
  mount: shop
  path: web
  type: kv-v2
  destination: {name: web-tls, create: true}
