apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: monitoring
aggregationRule:
  clusterRoleSelectors:
    - matchLabels: {example.com/aggregate: "true"}
rules:
  - {apiGroups: [extensions], resources: [ingresses], verbs: [get, list]}
