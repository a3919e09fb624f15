apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: revalued-priority
value: 1000
