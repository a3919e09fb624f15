apiVersion: example.com/v1beta1
kind: Widget
metadata:
  name: web
  namespace: shop
  labels:
    version: 1.0+abc
