apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: central
  namespace: monitoring
spec:
  serviceMonitorNamespaceSelector: {}
  serviceMonitorSelector: {}
