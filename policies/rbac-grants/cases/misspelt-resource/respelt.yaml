apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [services, configmaps, serviceaccounts, endpoints, pods/log], verbs: [get, list]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [create]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list]}
  - {apiGroups: [batch], resources: [jobs], verbs: [get, list]}
  - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [get, list]}
