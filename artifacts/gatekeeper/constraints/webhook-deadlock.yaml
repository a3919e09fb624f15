# Webhooks that would stop a cluster from coming back.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallWebhookDeadlock
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-webhook-deadlock-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - admissionregistration.k8s.io
      kinds:
      - MutatingWebhookConfiguration
      - ValidatingWebhookConfiguration
    - apiGroups:
      - policies.kubewarden.io
      kinds:
      - AdmissionPolicy
      - AdmissionPolicyGroup
      - ClusterAdmissionPolicy
      - ClusterAdmissionPolicyGroup
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallWebhookDeadlock
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-webhook-deadlock-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - admissionregistration.k8s.io
      kinds:
      - MutatingWebhookConfiguration
      - ValidatingWebhookConfiguration
    - apiGroups:
      - policies.kubewarden.io
      kinds:
      - AdmissionPolicy
      - AdmissionPolicyGroup
      - ClusterAdmissionPolicy
      - ClusterAdmissionPolicyGroup
  parameters:
    report: warnings
    settings:
      warnOnly: false
