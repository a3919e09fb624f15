version: 1
policy: cgroup-driver
about: >-
  An omitted driver counts only where its default is known: for a kubelet of a stated release, and
  for a containerd whose configuration is all in sight.
checks:
  - input: replaced.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: replaced.yaml
    settings: {kubernetesVersion: "1.22"}
    verdict: warn
    codes: [driver-mismatch]
  - input: replaced.yaml
    settings: {kubernetesVersion: "1.31", containerdVersion: "2.0"}
    verdict: pass
  - input: replaced.yaml
    settings: {kubernetesVersion: "1.20"}
    verdict: pass
  - input: systemd-runtime.yaml
    settings: {kubernetesVersion: "1.20"}
    verdict: warn
    codes: [driver-mismatch]
  - input: systemd-runtime.yaml
    settings: {kubernetesVersion: "1.21"}
    verdict: pass
  - input: unknown.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: format-3.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: format-2.yaml
    verdict: warn
    codes: [driver-mismatch]
