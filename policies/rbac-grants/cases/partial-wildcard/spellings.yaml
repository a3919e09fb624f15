apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: ["*.k8s.io"], resources: [leases], verbs: [get, list]}
  - {apiGroups: [""], resources: ["service*"], verbs: [get, list]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: ["web-*"], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments], resourceNames: ["*"], verbs: [get]}
