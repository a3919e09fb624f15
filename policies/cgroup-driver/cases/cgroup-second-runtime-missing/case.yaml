version: 1
policy: cgroup-driver
about: >-
  KubeadmConfigTemplate clusters/lab-workers: in files[0].content runc has SystemdCgroup = true but
  the default runtime "accel" does not, while the kubelet uses systemd; a text search finds the
  right line and passes it. After https://github.com/k3s-io/k3s/pull/8470; model-labelled.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [runtime-left-out]
  - input: good.yaml
    verdict: pass
    nearMiss: [runtime-left-out]
