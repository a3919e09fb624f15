apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: ["*"], resources: ["*/scale"], verbs: [get]}
  - {apiGroups: [batch], resources: ["*"], verbs: [get, list]}
  - {apiGroups: [""], resources: [pods/log, "pods/*"], verbs: [get, list]}
