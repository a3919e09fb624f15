apiVersion: example.com/v1
kind: Widget
metadata:
  name: front
spec:
  replicas: 3
  env:
    - {name: DEBUG, value: "on"}
    - {name: VERSION, value: "1.10"}
    - {name: UNSET}
