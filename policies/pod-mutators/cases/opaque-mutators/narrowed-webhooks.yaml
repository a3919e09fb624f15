apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: narrow
webhooks:
  - name: subresources.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods/status, pods/ephemeralcontainers]}
  - name: cluster-scope.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*"], scope: Cluster}
  - name: other-group.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: [metrics.k8s.io], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
  - name: create.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
    matchConditions:
      - name: only
        expression: request.operation == "CREATE"
  - name: changed.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [pods]}
    matchConditions:
      - name: only
        expression: object.spec != oldObject.spec
