apiVersion: v1
kind: ConfigMap
metadata:
  name: rules
data:
  a.rules: |
    groups:
      - name: web
        rules:
          - alert: Errors
            expr: up == 0
            for: 10m
  b.rules: |
    groups:
      - name: web
        rules:
          - alert: Errors
            expr: up == 0
            for: 10m
