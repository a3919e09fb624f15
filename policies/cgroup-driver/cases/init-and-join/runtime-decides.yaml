apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: control-plane
  namespace: clusters
spec:
  version: v1.33.1
  kubeadmConfigSpec:
    initConfiguration:
      nodeRegistration:
        criSocket: unix:///var/run/crio/crio.sock
        kubeletExtraArgs:
        - name: cgroup-driver
          value: cgroupfs
    joinConfiguration:
      nodeRegistration: {}
