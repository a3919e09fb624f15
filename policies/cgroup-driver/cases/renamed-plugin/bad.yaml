apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: workers
  namespace: clusters
spec:
  template:
    spec:
      files:
      - path: /etc/containerd/config.toml
        content: |
          version = 3
          [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
            SystemdCgroup = true
