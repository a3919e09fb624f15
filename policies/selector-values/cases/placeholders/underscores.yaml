apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
  namespace: shop
  labels:
    a: 'my_web_app-1.0+abc'
