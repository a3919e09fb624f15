apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: ["", apps, extensions], resources: [pods, deployments], verbs: [get, list]}
  - {apiGroups: [extensions], resources: [ingresses], verbs: [get, list]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get, list]}
  - {apiGroups: [v1, batch], resources: [jobs], verbs: [get, list]}
