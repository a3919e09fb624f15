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
          criSocket: unix:///var/run/cri-dockerd.sock
          kubeletExtraArgs:
          - name: cgroup-driver
            value: systemd
      files:
      - path: /etc/systemd/system/docker.service.d/20-new.conf
        content: |
          [Service]
          ExecStart=
          ExecStart=/usr/bin/dockerd --exec-opt native.cgroupdriver=systemd
      - path: /etc/systemd/system/docker.service.d/10-old.conf
        content: |
          [Service]
          ExecStart=
          ExecStart=/usr/bin/dockerd --exec-opt native.cgroupdriver=cgroupfs
