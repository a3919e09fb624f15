apiVersion: v1
kind: LimitRange
metadata:
  name: limits
spec:
  limits:
    - type: Container
      min: {memory: 256Mi}
      max: {memory: 2Gi}
