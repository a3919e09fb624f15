apiVersion: policies.kubewarden.io/v1
kind: AdmissionPolicyGroup
metadata:
  name: no-privileged
  namespace: team-a
spec:
  policies:
    safe: {module: "registry://registry.example.com/no-privileged:v1"}
  expression: safe()
  message: The pod is privileged.
  rules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods, nodes]}
