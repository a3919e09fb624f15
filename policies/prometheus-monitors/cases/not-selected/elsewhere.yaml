apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: main
  namespace: billing
spec:
  serviceMonitorSelector:
    matchLabels: {release: metrics}
