apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - alert: Errors
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ $labels.job | default "a job" }} is down'
