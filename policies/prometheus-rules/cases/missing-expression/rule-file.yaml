apiVersion: v1
kind: ConfigMap
metadata:
  name: rules
data:
  alerts.rules: |
    groups:
      - name: web
        rules:
          - record: job:up:sum
            expression: sum(up)
