apiVersion: v1
kind: ConfigMap
metadata:
  name: web
binaryData:
  client.json: ewogICJyZXRyaWVzIjogMywKICAiaG9zdHMiOiBbImEiLCAiYiJdLAp9Cg==
