apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: guard-volumes
webhooks:
  - name: guard-volumes.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: guard-system, name: guard}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: mesh-system}
    matchConditions:
      - name: wanted
        expression: >-
          has(object.spec.volumes)
