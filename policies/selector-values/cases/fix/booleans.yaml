apiVersion: example.com/v1
kind: Runner
metadata:
  name: builds
spec:
  paused: false
  weight: 12345678901234567890
  selector:
    matchExpressions:
      - {key: example.com/spot, operator: In, values: [true, "maybe", false]}
  template:
    metadata:
      annotations:
        example.com/a~b: off
