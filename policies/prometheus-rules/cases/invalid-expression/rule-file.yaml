apiVersion: v1
kind: ConfigMap
metadata:
  name: rules
data:
  alerts.rules: |
    groups:
      - name: web
        rules:
          - alert: Errors
            expr: up == 0
            for: 10m
          - record: job:errors:rate5m
            expr: sum(rate(errors_total{job="web"}[5m])
