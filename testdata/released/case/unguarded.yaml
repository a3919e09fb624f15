apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: gatekeeper-validating-webhook-configuration
webhooks:
  - name: check-ignore-label.gatekeeper.sh
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: gatekeeper-system, name: gatekeeper-webhook-service}
    rules:
      - {apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [namespaces]}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [istio-system]}
