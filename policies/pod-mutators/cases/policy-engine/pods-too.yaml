apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: engine
webhooks:
  - name: engine.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://engine.example.com"}
    rules:
      - {apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: ["*"]}
      - {apiGroups: ["*"], apiVersions: ["*"], operations: [UPDATE], resources: [pods]}
