apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: agent
  namespace: shop
rules:
  - {apiGroups: [""], resources: [namespaces], verbs: [get]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [get, bind]}
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [use]}
  - {apiGroups: [storage.k8s.io], resources: ["*"], verbs: [get, list]}
