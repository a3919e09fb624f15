apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [widgets], verbs: [get, list]}
  - {apiGroups: [example.com], resources: [regions, deployments], verbs: [use]}
  - {apiGroups: [example.com], resources: [secrets], verbs: [get, list]}
