apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind, escalate]}
  - {apiGroups: [""], resources: [serviceaccounts], verbs: [impersonate]}
  - {apiGroups: [""], resources: [nodes], verbs: [proxy]}
  - {apiGroups: [example.com], resources: [reports], verbs: [read, publish]}
  - {nonResourceURLs: [/metrics], verbs: [post, put]}
