apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: user-group
spec:
  module: registry://registry.example.com/user-group:1.0.0
  mutating: true
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
---
apiVersion: policies.kubewarden.io/v1
kind: AdmissionPolicy
metadata:
  name: capabilities
  namespace: shop
spec:
  module: registry://registry.example.com/capabilities:1.0.0
  mutating: true
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
