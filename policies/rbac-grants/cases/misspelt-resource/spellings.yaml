apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [Service, ConfigMaps, sa, endpoint, pods/logs], verbs: [get, list]}
  - {apiGroups: [""], resources: [pod/exec], verbs: [create]}
  - {apiGroups: [""], resources: [deployment], verbs: [get, list]}
  - {apiGroups: [batch], resources: [jobs.batch], verbs: [get, list]}
  - {apiGroups: [networking.k8s.io], resources: [networkpolicys], verbs: [get, list]}
