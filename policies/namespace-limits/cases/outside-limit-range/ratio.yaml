apiVersion: v1
kind: LimitRange
metadata:
  name: limits
spec:
  limits:
    - type: Container
      maxLimitRequestRatio: {cpu: 2}
