apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [regions], verbs: [get, list]}
  - {apiGroups: [example.com], resources: [widgets, secrets], verbs: [get, list]}
