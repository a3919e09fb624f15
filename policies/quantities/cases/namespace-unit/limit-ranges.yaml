apiVersion: v1
kind: LimitRange
metadata: {name: default}
spec:
  limits:
    - type: Container
      default: {memory: 512m}
---
apiVersion: v1
kind: LimitRange
metadata: {name: request}
spec:
  limits:
    - type: Container
      defaultRequest: {cpu: 100Mi, memory: 128m}
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
    - type: Container
      max: {memory: 1024}
      min: {cpu: 10M, memory: 10m}
