apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: web
  namespace: monitoring
spec:
  selector:
    matchLabels: {app: web-server}
  podMetricsEndpoints:
    - port: metrics
