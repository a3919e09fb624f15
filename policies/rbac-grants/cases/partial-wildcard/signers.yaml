apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: agent
rules:
  - {apiGroups: [certificates.k8s.io], resources: [signers], resourceNames: ["example.com/*"], verbs: ["*"]}
