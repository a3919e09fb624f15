apiVersion: example.com/v2alpha1
kind: Widget
metadata:
  name: front
spec:
  outputs:
    - {type: kafka, brokers: "kafka:9092", tuning: {timeout: 2.5}}
    - {type: kafka, brokers: null}
