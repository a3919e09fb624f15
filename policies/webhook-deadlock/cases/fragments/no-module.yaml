apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: expected
spec:
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
