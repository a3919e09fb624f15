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
            expr: 'sum(rate({app="web"} |= "error" | json [5m])) > 10'
            for: 10m
