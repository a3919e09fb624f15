apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: workers
  namespace: clusters
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          criSocket: unix:///run/containerd/containerd.sock
          kubeletExtraArgs:
          - name: cgroup-driver
            value: systemd
      files:
      - path: /etc/docker/daemon.json
        content: |
          {"exec-opts": ["native.cgroupdriver=cgroupfs"]}
