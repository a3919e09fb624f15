apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicyGroup
metadata:
  name: no-privileged
spec:
  policies:
    safe: {module: "registry://registry.example.com/no-privileged:v1"}
  expression: safe()
  message: The pod is privileged.
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  allowInsideAdmissionControllerNamespace: true
