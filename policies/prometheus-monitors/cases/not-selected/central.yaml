apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: main
  namespace: monitoring
spec:
  podMonitorNamespaceSelector: {}
  podMonitorSelector:
    matchLabels: {release: metrics}
