apiVersion: v1
kind: LimitRange
metadata:
  name: limits
spec:
  limits:
    - type: PersistentVolumeClaim
      max: {storage: 5Gi}
