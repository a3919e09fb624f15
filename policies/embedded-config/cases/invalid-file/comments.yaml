apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data:
  client.json: |
    {
      // Enough for a restart.
      "retries": 3,
    }
  appsettings.json: |
    {
      "retries": 3,
      "hosts": ["a", "b"],
    }
