version: 1
policy: kubelet-settings
about: >-
  Kubelets refuse a repeated enforcement from 1.31, and a negative imageMinimumGCAge from 1.36.
  Without a version either is a warning.
checks:
  - input: negative-age.yaml
    verdict: warn
    codes: [invalid-value]
  - input: negative-age.yaml
    settings: {kubernetesVersion: "1.35"}
    verdict: pass
    nearMiss: [invalid-value]
  - input: negative-age.yaml
    settings: {kubernetesVersion: "1.36"}
    verdict: deny
    codes: [invalid-value]
  - input: repeated.yaml
    verdict: warn
    codes: [conflicting-settings]
  - input: repeated.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [conflicting-settings]
  - input: repeated.yaml
    settings: {kubernetesVersion: "1.31"}
    verdict: deny
    codes: [conflicting-settings]
