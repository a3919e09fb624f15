version: 1
policy: cgroup-driver
about: >-
  A control plane of Kubernetes 1.30 keeps the kubelet on cgroupfs after containerd moved to
  systemd, so runc refuses every pod. Its own version counts for more than the setting.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [driver-mismatch]
  - input: bad.yaml
    settings: {kubernetesVersion: "1.34", containerdVersion: "2.1"}
    verdict: deny
    codes: [driver-mismatch]
  - input: good.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: bad.yaml
    old: bad.yaml
    verdict: warn
    codes: [driver-mismatch]
  - input: bad.yaml
    old: good.yaml
    verdict: deny
    codes: [driver-mismatch]
