apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: clusterwide-no-privileged
webhooks:
  - name: clusterwide-no-privileged.kubewarden.admission
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: policy-system, name: policy-server-default}
    rules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
    namespaceSelector:
      matchExpressions:
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [policy-system]}
