# A kubelet and a container runtime that disagree on cgroups.
# Generated from the policies' declarations.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallCgroupDriver
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-cgroup-driver-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - bootstrap.cluster.x-k8s.io
      kinds:
      - KubeadmConfig
      - KubeadmConfigTemplate
    - apiGroups:
      - controlplane.cluster.x-k8s.io
      kinds:
      - KubeadmControlPlane
      - KubeadmControlPlaneTemplate
    - apiGroups:
      - machineconfiguration.openshift.io
      kinds:
      - MachineConfig
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallCgroupDriver
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-cgroup-driver-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - bootstrap.cluster.x-k8s.io
      kinds:
      - KubeadmConfig
      - KubeadmConfigTemplate
    - apiGroups:
      - controlplane.cluster.x-k8s.io
      kinds:
      - KubeadmControlPlane
      - KubeadmControlPlaneTemplate
    - apiGroups:
      - machineconfiguration.openshift.io
      kinds:
      - MachineConfig
  parameters:
    report: warnings
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallCgroupDriver
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-cgroup-driver-kubeadm-denials
spec:
  enforcementAction: deny
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - ConfigMap
    name: kubelet-config
    namespaces:
    - kube-system
  parameters:
    onProviderFailure: warn
    report: denials
    settings:
      warnOnly: false
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: PitfallCgroupDriver
metadata:
  labels:
    app.kubernetes.io/name: pitfall
    app.kubernetes.io/version: 0.1.0
  name: pitfall-cgroup-driver-kubeadm-warnings
spec:
  enforcementAction: warn
  match:
    excludedNamespaces:
    - pitfall
    kinds:
    - apiGroups:
      - ""
      kinds:
      - ConfigMap
    name: kubelet-config
    namespaces:
    - kube-system
  parameters:
    report: warnings
    settings:
      warnOnly: false
