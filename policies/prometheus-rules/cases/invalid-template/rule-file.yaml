apiVersion: v1
kind: ConfigMap
metadata:
  name: rules
data:
  alerts.rules: |
    groups:
      - name: web
        rules:
          - alert: Down
            expr: up == 0
            labels:
              team: '{{ $label.team }}'
