apiVersion: v1
kind: ResourceQuota
metadata: {name: closed}
spec:
  hard: {memory: "0", pods: "1", requests.cpu: 1G}
---
apiVersion: v1
kind: LimitRange
metadata: {name: unbounded}
spec:
  limits:
    - type: Container
      max: {cpu: 1M}
      default: {cpu: 1M}
      defaultRequest: {cpu: 100m}
      min: {memory: "1"}
