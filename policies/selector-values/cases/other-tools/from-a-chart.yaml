apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
  labels:
    helm.sh/chart: web-1.0+abc
