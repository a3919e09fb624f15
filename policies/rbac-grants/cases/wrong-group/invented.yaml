apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [example.com], resources: [jobs], verbs: [get, list]}
  - {apiGroups: [example.com], resources: [widgets, runs, events], verbs: [get, list]}
