apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: workers
  namespace: clusters
spec:
  template:
    spec:
      files:
      - path: /etc/crio/crio.conf.d/50-driver.conf
        content: |
          [crio.runtime]
          cgroup_manager = "systemd"
