version: 1
policy: cgroup-driver
about: >-
  Every Cluster API kind holds the same spec at another depth. Flags are a map in v1beta1 and a list
  in v1beta2, where the last one wins.
checks:
  - input: kubeadm-config.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: control-plane-template.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: repeated-flag.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
