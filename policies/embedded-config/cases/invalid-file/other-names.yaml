apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data:
  config.yaml.tmpl: |
    layouts:
      small:
        - devices: all
      mixed
        - devices: all
  notes: |
    {
      "retries": 3,
      "hosts": ["a", "b"],
    }
