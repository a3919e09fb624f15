apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: guard
webhooks:
  - name: guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: guard-system, name: guard}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE, DELETE], resources: [pods]}
      - {apiGroups: [""], apiVersions: [v1], operations: ["*"], resources: [pods/exec, pods/eviction]}
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods], scope: Cluster}
      - {apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: ["*/*"]}
      - {apiGroups: [""], apiVersions: [v2], operations: [CREATE], resources: [pods]}
