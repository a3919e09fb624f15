version: 1
policy: kubelet-settings
about: >-
  Each value has its bounds, its names or its format, and the kubelet checks them only when it
  starts.
checks:
  - input: out-of-range.yaml
    verdict: deny
    codes: [invalid-value]
  - input: at-the-bounds.yaml
    verdict: pass
    nearMiss: [invalid-value]
  - input: unknown-names.yaml
    verdict: deny
    codes: [invalid-value]
  - input: known-names.yaml
    verdict: pass
    nearMiss: [invalid-value, harmful-value]
  - input: misspelt-swap.yaml
    verdict: deny
    codes: [invalid-value]
  - input: unlimited-swap.yaml
    verdict: warn
    codes: [invalid-value]
  - input: unlimited-swap.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [invalid-value]
  - input: unlimited-swap.yaml
    settings: {kubernetesVersion: "1.29"}
    verdict: pass
    nearMiss: [invalid-value]
  - input: no-rotation.yaml
    verdict: warn
    codes: [harmful-value]
