apiVersion: v1
kind: Secret
metadata:
  name: web
data:
  client.json: ewogICJyZXRyaWVzIjogMywKICAiaG9zdHMiOiBbImEiLCAiYiJdLAp9Cg==
stringData:
  login.yml: "password: a: b"
