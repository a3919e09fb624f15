apiVersion: v1
kind: ConfigMap
metadata:
  name: alerting
data:
  alerts.yaml: |
    apiVersion: 1
    groups:
      - name: web
        rules:
          - title: An alert
            condition: A
            annotations:
              summary: '{{ $values.A }}'
