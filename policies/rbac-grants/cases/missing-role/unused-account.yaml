apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: retired
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: platform-reader}
subjects:
  - {kind: ServiceAccount, name: retired, namespace: shop}
