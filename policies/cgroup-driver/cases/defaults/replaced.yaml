apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: workers, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/config.toml
      content: |
        version = 2
        # SystemdCgroup = true
