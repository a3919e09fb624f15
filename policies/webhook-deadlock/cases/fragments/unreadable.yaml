apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: expected
webhooks:
  - rules:
      - resources: {(length(@)): 2}
