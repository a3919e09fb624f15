# Node configs that miss their pool or replace each other.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallKubeletconfigPools
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-kubeletconfig-pools-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - machineconfiguration.openshift.io
      kinds:
      - ContainerRuntimeConfig
      - KubeletConfig
      - MachineConfigPool
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallKubeletconfigPools
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-kubeletconfig-pools-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - machineconfiguration.openshift.io
      kinds:
      - ContainerRuntimeConfig
      - KubeletConfig
      - MachineConfigPool
  parameters:
    report: warnings
    settings:
      warnOnly: false
