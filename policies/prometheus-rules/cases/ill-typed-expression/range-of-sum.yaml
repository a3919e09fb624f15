apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - alert: Errors
          expr: rate(sum(errors_total{job="web"})[5m]) > 10
          for: 10m
