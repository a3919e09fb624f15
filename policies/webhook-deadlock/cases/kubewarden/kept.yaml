apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: kw.cap.no-privileged
webhooks:
  - name: kw.cap.no-privileged.kubewarden.admission
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: policy-system, name: policy-server-default}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    namespaceSelector:
      matchLabels: {tier: apps}
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [policy-system]}
