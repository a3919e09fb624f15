apiVersion: v1
kind: ConfigMap
metadata:
  name: release-name-agent-settings
  namespace: shop
