apiVersion: v1
kind: LimitRange
metadata:
  name: limits
spec:
  limits:
    - type: Pod
      max: {cpu: 1}
