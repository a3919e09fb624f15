apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
  labels:
    built by: shop
    team: [identity, billing]
---
apiVersion: example.com/2024-01
kind: Widget
metadata:
  name: store
  namespace: shop
  labels:
    version: 1.0+abc
