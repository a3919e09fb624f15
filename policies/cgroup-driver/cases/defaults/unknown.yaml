apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: drop-in, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/conf.d/mirrors.toml
      content: version = 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: appended, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/config.toml
      append: true
      content: oom_score = -999
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: imports, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/config.toml
      content: imports = ["/etc/containerd/conf.d/*.toml"]
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: no-cri, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/config.toml
      content: disabled_plugins = ["cri"]
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: scripted, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/config.toml
      content: version = 2
  preKubeadmCommands:
    - containerd config default > /etc/containerd/config.toml
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata: {name: own-kubelet-file, namespace: clusters}
spec:
  files:
    - path: /etc/containerd/config.toml
      content: version = 2
  joinConfiguration:
    nodeRegistration:
      kubeletExtraArgs: {config: /opt/node.yaml}
