apiVersion: v1
kind: ServiceAccount
metadata:
  name: shop-web
