apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [users, groups], verbs: [impersonate]}
  - {apiGroups: [extensions, policy], resources: [podsecuritypolicies], verbs: [get, use]}
  - {apiGroups: [certificates.k8s.io], resources: [signers], verbs: [approve, sign, attest]}
