apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: cache
  namespace: shop
spec:
  selector:
    matchLabels: {app: cache}
  endpoints:
    - port: https
