apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - record: job:up:sum
          expr: sum(up)
          labels:
            note: '{{ labels.job }}'
