apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: web
spec:
  selector:
    matchLabels:
      a: '{name}'
      b: 'web-{}'
      c: '{build:04d}'
      d: '<< inputs.name | slugify >>-web'
      e: '<cluster>-edge'
