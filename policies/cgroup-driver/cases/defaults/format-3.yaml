apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata: {name: cp, namespace: c}
spec:
  version: v1.34.0
  kubeadmConfigSpec:
    files:
    - path: /etc/containerd/config.toml
      content: |
        version = 3
