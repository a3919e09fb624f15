apiVersion: example.com/v1
kind: Widget
metadata:
  name: front
spec:
  replicas: 3
  env:
    - {name: MODE, value: fast}
    - {name: DEBUG, value: on}
