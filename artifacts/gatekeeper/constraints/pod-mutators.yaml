# Mutators that rewrite immutable pod fields on update.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallPodMutators
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-pod-mutators-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - admissionregistration.k8s.io
      kinds:
      - MutatingAdmissionPolicy
      - MutatingWebhookConfiguration
    - apiGroups:
      - kyverno.io
      kinds:
      - ClusterPolicy
      - Policy
    - apiGroups:
      - mutations.gatekeeper.sh
      kinds:
      - Assign
      - ModifySet
    - apiGroups:
      - policies.kubewarden.io
      kinds:
      - AdmissionPolicy
      - ClusterAdmissionPolicy
    - apiGroups:
      - policies.kyverno.io
      kinds:
      - MutatingPolicy
      - NamespacedMutatingPolicy
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallPodMutators
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-pod-mutators-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - admissionregistration.k8s.io
      kinds:
      - MutatingAdmissionPolicy
      - MutatingWebhookConfiguration
    - apiGroups:
      - kyverno.io
      kinds:
      - ClusterPolicy
      - Policy
    - apiGroups:
      - mutations.gatekeeper.sh
      kinds:
      - Assign
      - ModifySet
    - apiGroups:
      - policies.kubewarden.io
      kinds:
      - AdmissionPolicy
      - ClusterAdmissionPolicy
    - apiGroups:
      - policies.kyverno.io
      kinds:
      - MutatingPolicy
      - NamespacedMutatingPolicy
  parameters:
    report: warnings
    settings:
      warnOnly: false
