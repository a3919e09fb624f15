apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent
rules:
  - {apiGroups: [""], resources: [nodes/metrics, nodes/stats, pods/finalizers, namespaces/finalize, dashboards], verbs: [get, list]}
  - {apiGroups: [example.com], resources: [job, Widget], verbs: [get, list]}
