# Non-string or illegal values in selectors, labels and annotations.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallSelectorValues
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-selector-values-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - kube-system
    - pitfall
    kinds:
    - apiGroups:
      - "*"
      kinds:
      - "*"
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallSelectorValues
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-selector-values-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - kube-system
    - pitfall
    kinds:
    - apiGroups:
      - "*"
      kinds:
      - "*"
  parameters:
    report: warnings
    settings:
      warnOnly: false
