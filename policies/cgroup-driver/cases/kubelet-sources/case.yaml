version: 1
policy: cgroup-driver
about: >-
  The kubelet's driver can be in a kubeadm patch, an environment file or a unit. Flags override
  files.
checks:
  - input: patch.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: json-patch.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: patch-unused.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: flag-over-patch.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: environment-file.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: drop-in.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
