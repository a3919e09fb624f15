apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: main
  namespace: shop
spec:
  serviceMonitorSelector:
    matchLabels: {release: metrics}
