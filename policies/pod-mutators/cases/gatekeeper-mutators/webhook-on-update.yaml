apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: gatekeeper-mutating-webhook-configuration
  labels: {gatekeeper.sh/system: "yes"}
webhooks:
  - name: mutation.gatekeeper.sh
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://mutator.example.com"}
    rules:
      - {apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: ["*"]}
