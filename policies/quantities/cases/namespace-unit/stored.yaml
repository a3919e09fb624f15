# The API server has copied the maximum to both defaults. It is one fault.
apiVersion: v1
kind: LimitRange
metadata: {name: limits}
spec:
  limits:
    - type: Container
      max: {memory: 512m}
      default: {memory: 512m}
      defaultRequest: {memory: 512m}
