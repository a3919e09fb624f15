apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: web
spec:
  groups:
    - name: web
      rules:
        - alert: Misspelt
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ $label.job }}'
        - alert: Undefined
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ $instance }}'
        - alert: Dash
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ $labels.pod-name }}'
        - alert: Product
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ $value * 100 }}'
        - alert: Unclosed
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ $value } left'
        - alert: Endless
          expr: up == 0
          for: 10m
          annotations:
            summary: '{{ if $value }}up'
        - alert: Ended
          expr: up == 0
          for: 10m
          annotations:
            summary: 'up{{ end }}'
