# Gatekeeper's ignore label and its flag, out of order or out of step.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallGatekeeperExemptions
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-gatekeeper-exemptions-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - Namespace
    - apiGroups:
      - argoproj.io
      kinds:
      - Application
    - apiGroups:
      - config.gatekeeper.sh
      kinds:
      - Config
    - apiGroups:
      - helm.cattle.io
      kinds:
      - HelmChart
    - apiGroups:
      - helm.toolkit.fluxcd.io
      kinds:
      - HelmRelease
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallGatekeeperExemptions
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-gatekeeper-exemptions-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - Namespace
    - apiGroups:
      - argoproj.io
      kinds:
      - Application
    - apiGroups:
      - config.gatekeeper.sh
      kinds:
      - Config
    - apiGroups:
      - helm.cattle.io
      kinds:
      - HelmChart
    - apiGroups:
      - helm.toolkit.fluxcd.io
      kinds:
      - HelmRelease
  parameters:
    report: warnings
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallGatekeeperExemptions
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-gatekeeper-exemptions-deployment-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - apps
      kinds:
      - Deployment
    labelSelector:
      matchLabels:
        gatekeeper.sh/operation: webhook
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallGatekeeperExemptions
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-gatekeeper-exemptions-deployment-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - apps
      kinds:
      - Deployment
    labelSelector:
      matchLabels:
        gatekeeper.sh/operation: webhook
  parameters:
    report: warnings
    settings:
      warnOnly: false
