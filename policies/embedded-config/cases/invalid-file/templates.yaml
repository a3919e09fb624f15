apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data:
  a.yaml: |
    {{ if .tls }}
    port: 443
    {{ end }}
  b.json: |
    {"port": ${PORT}}
  c.toml: |
    port = $PORT
