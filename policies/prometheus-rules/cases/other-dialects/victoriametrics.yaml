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
            expr: rate(errors_total{job="web"}) > 10
            for: 10m
            annotations:
              summary: '{{ $expr }} since {{ $activeAt }}'
          - alert: Down
            expr: (up default 0) == 0
            for: 10m
