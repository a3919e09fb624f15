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
          kubeletExtraArgs:
          - name: cgroup-driver
            value: cgroupfs
      files:
      - path: /etc/containerd/config.toml
        encoding: gzip+base64
        content: H4sIAAAAAAACA6WOMQoDMQwEe7/C+AGCXJ8qT7gyhBB8wgjuLCHJhvt9bEgR0qZblmVmO6oR13iNS7jL3gpVg0QMmau/qKJuUFQy9AtkpfTda6tOB9oM+RFi/BRPPwUH8QczV9CX9J8HWHwctulbT3M8tltRbjKErg3DG76XmUjSAAAA
