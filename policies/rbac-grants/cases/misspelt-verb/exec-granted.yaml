apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, exec]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [create]}
