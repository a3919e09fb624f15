apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: control-plane
  namespace: clusters
spec:
  version: v1.30.8
  kubeadmConfigSpec:
    initConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: cgroup-driver
          value: systemd
    joinConfiguration:
      nodeRegistration: {}
