apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - alert: Errors
          expr: up > ${LIMIT}
          for: 10m
          annotations:
            summary: '{{ $$labels.job }}'
        - alert: Down
          expr: up{JOB_SELECTOR} == 0
