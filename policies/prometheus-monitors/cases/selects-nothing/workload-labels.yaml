apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: shop
  namespace: shop
spec:
  selector:
    matchLabels: {app: web}
  podMetricsEndpoints:
    - port: metrics
