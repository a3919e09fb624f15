apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [metrics.k8s.io], resources: [pods], verbs: [get, list]}
  - {apiGroups: [serving.knative.dev], resources: [services], verbs: [get, list]}
  - {apiGroups: ["*"], resources: [deployments], verbs: [get, list]}
  - {apiGroups: ["${GROUP}"], resources: [jobs], verbs: [get, list]}
