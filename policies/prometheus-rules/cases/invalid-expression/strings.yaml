apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - alert: Errors
          expr: up{instance=~"web\.shop.*"} == 0
          for: 10m
        - alert: Down
          expr: up{job=~"*web"} == 0
          for: 10m
        - alert: Gone
          expr: up{job=web} == 0
          for: 10m
