apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [pods/exec], resourceNames: [web-0], verbs: [create]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [state], verbs: [list, watch]}
