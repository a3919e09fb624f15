version: 1
policy: cgroup-driver
about: >-
  A file with only a registry section replaced the image's containerd configuration, which dropped
  SystemdCgroup under a kubelet that defaults to systemd
  (https://github.com/azimuth-cloud/capi-helm-charts/issues/139).
checks:
  - input: bad.yaml
    verdict: warn
    codes: [driver-mismatch]
  - input: good.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
