apiVersion: example.com/v2alpha1
kind: Widget
metadata:
  name: front
spec:
  timeout: null
  outputs:
    - {type: kafka, brokers: ["kafka:9092"], tuning: {timeout: 2500ms}}
    - {type: mqtt, brokers: "mqtt:1883", timeout: 3}
