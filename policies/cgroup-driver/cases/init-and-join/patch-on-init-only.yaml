apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: control-plane
  namespace: clusters
spec:
  version: v1.30.8
  kubeadmConfigSpec:
    initConfiguration:
      patches:
        directory: /etc/kubernetes/patches
      nodeRegistration: {}
    joinConfiguration:
      nodeRegistration: {}
    files:
    - path: /etc/kubernetes/patches/kubeletconfiguration0+merge.yaml
      content: |
        cgroupDriver: cgroupfs
