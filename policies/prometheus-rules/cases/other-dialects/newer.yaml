apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - alert: Errors
          expr: a_function_to_come(up[5m * 2]) > 1_000
          for: 10m
          annotations:
            summary: '{{ $value | aFunctionToCome }}'
