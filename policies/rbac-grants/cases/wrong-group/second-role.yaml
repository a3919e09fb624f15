apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ingresses
  namespace: shop
rules:
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ingresses
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ingresses}
subjects:
  - {kind: ServiceAccount, name: agent, namespace: shop}
