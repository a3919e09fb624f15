apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data:
  client.json: |
    {
      "retries": 3,
      "hosts": ["a", "b"],
    }
  server.toml: |
    [http]
    listen = :8080
