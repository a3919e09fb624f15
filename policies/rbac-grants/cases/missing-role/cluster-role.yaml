apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: pod-watcher
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list]}
