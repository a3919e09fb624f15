apiVersion: v1
kind: ConfigMap
metadata:
  name: prod-agent-settings
  namespace: shop
