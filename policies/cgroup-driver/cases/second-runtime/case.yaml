version: 1
policy: cgroup-driver
about: >-
  Each runc runtime needs SystemdCgroup of its own. Sandboxed runtimes have other options.
checks:
  - input: opposed.yaml
    verdict: warn
    codes: [runtime-left-out]
  - input: opposed-to-kubelet.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: sandboxes.yaml
    verdict: pass
    nearMiss: [runtime-left-out]
  - input: neither.yaml
    verdict: warn
    codes: [driver-mismatch]
    nearMiss: [runtime-left-out]
