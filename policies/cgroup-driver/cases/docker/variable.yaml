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
      - path: /etc/systemd/system/docker.service.d/10-options.conf
        content: |
          [Service]
          Environment="OPTIONS=--debug --exec-opt=native.cgroupdriver=cgroupfs"
          ExecStart=
          ExecStart=/usr/bin/dockerd $OPTIONS
