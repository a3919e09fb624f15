apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: no-privileged
spec:
  module: registry://registry.example.com/no-privileged:v1
  mutating: false
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  allowInsideAdmissionControllerNamespace: true
  namespaceSelector:
    matchLabels: {tier: apps}
