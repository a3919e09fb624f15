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
