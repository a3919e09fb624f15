apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels: {app: web-server}
  podMetricsEndpoints:
    - port: http-envoy-prom
