apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: injector
webhooks:
  - name: injector.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://injector.example.com"}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
