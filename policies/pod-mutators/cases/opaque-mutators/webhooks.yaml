apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: wide
webhooks:
  - name: everything.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*"]}
  - name: second-rule.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
      - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [pods/*]}
  - name: idle-condition.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
    matchConditions:
      - name: only
        expression: request.resource.resource != "leases"
