apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: validating
spec:
  module: registry://registry.example.com/validating:1.0.0
  mutating: false
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: monitoring
spec:
  module: registry://registry.example.com/monitoring:1.0.0
  mutating: true
  mode: monitor
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: on-create
spec:
  module: registry://registry.example.com/on-create:1.0.0
  mutating: true
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
