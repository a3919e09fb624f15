# Source: agent/templates/role.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [pods, services, endpoints], verbs: [get, list]}
  - {apiGroups: [""], resources: [pods/logs], verbs: [get]}
