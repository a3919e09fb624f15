version: 1
policy: cgroup-driver
about: >-
  systemd_cgroup = true stops the CRI plugin of containerd 1.x, and 2.x ignores it. The default file
  of 1.x has it as false.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [legacy-systemd-cgroup]
  - input: bad.yaml
    settings: {containerdVersion: "1.7"}
    verdict: deny
    codes: [legacy-systemd-cgroup]
  - input: bad.yaml
    settings: {containerdVersion: "2.0"}
    verdict: warn
    codes: [legacy-systemd-cgroup]
  - input: in-options.yaml
    settings: {containerdVersion: "1.7"}
    verdict: warn
    codes: [legacy-systemd-cgroup]
  - input: good.yaml
    settings: {containerdVersion: "1.7"}
    verdict: pass
    nearMiss: [legacy-systemd-cgroup]
  - input: v1-runtime.yaml
    settings: {containerdVersion: "1.7"}
    verdict: pass
    nearMiss: [legacy-systemd-cgroup]
