apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
  labels: {app.kubernetes.io/managed-by: Helm}
rules:
  - {apiGroups: [""], resources: [pods/logs], verbs: [get]}
