# A drop-in moves Docker to cgroupfs, while the kubelet stays with systemd. The machine boots, and
# never becomes a node.
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfigTemplate
metadata:
  namespace: clusters
  name: batch-workers
spec:
  template:
    spec:
      files:
        - path: /etc/systemd/system/docker.service.d/cgroups.conf
          content: |
            [Service]
            ExecStart=
            ExecStart=/usr/bin/dockerd --exec-opt native.cgroupdriver=cgroupfs
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            cgroup-driver: systemd
