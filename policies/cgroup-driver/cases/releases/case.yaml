version: 1
policy: cgroup-driver
about: >-
  A mismatch is harmless once the kubelet asks the runtime for its driver, and the runtime answers.
  Where either is unknown, it is a warning.
checks:
  - input: containerd.yaml
    verdict: warn
    codes: [driver-mismatch]
  - input: containerd.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: containerd.yaml
    settings: {kubernetesVersion: "1.31"}
    verdict: warn
    codes: [driver-mismatch]
  - input: containerd.yaml
    settings: {containerdVersion: "1.7"}
    verdict: deny
    codes: [driver-mismatch]
  - input: containerd.yaml
    settings: {kubernetesVersion: "1.31", containerdVersion: "2.0"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: format-3.yaml
    settings: {kubernetesVersion: "1.31"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: format-3.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: gate-off.yaml
    settings: {kubernetesVersion: "1.32"}
    verdict: deny
    codes: [driver-mismatch]
  - input: gate-on.yaml
    settings: {kubernetesVersion: "1.29"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: crio.yaml
    settings: {kubernetesVersion: "1.31"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: crio.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: kubelet-on-systemd.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
