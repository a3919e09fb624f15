apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: no-privileged
spec:
  module: registry://registry.example.com/no-privileged:v1
  rules:
    - {apiGroups: [coordination.k8s.io], apiVersions: [v1], operations: [UPDATE], resources: [leases]}
  mutating: true
  failurePolicy: Ignore
  timeoutSeconds: 2
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: kw.cap.no-privileged
webhooks:
  - name: kw.cap.no-privileged.kubewarden.admission
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: kubewarden, name: policy-server-default}
    rules:
      - {apiGroups: [coordination.k8s.io], apiVersions: [v1], operations: [UPDATE], resources: [leases]}
    failurePolicy: Ignore
    timeoutSeconds: 2
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: guard
webhooks:
  - name: guard.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: guard-system, name: guard}
    rules:
      - {apiGroups: [coordination.k8s.io], apiVersions: [v1], operations: [UPDATE], resources: [leases]}
    failurePolicy: Ignore
    timeoutSeconds: 2
