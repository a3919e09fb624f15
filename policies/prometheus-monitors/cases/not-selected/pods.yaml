apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: web
  namespace: shop
  labels: {release: web}
spec:
  selector:
    matchLabels: {app: web-server}
  podMetricsEndpoints:
    - port: metrics
