apiVersion: policies.kubewarden.io/v1
kind: AdmissionPolicy
metadata:
  name: no-privileged
  namespace: policy-system
spec:
  module: registry://registry.example.com/no-privileged:v1
  mutating: false
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
