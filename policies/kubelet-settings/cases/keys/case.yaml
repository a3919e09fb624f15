version: 1
policy: kubelet-settings
about: >-
  Unknown and misplaced keys are dropped while the status says success. The operator ignores case,
  and the kubelet does not.
checks:
  - input: misspelt.yaml
    verdict: warn
    codes: [unknown-key]
  - input: misplaced.yaml
    verdict: warn
    codes: [misplaced-key]
  - input: other-case.yaml
    verdict: pass
    nearMiss: [unknown-key, misplaced-key]
  - input: other-case-in-file.yaml
    verdict: warn
    codes: [unknown-key, misplaced-key]
  - input: patch.yaml
    verdict: pass
    nearMiss: [unknown-key, wrong-type]
  - input: newer.yaml
    verdict: pass
    nearMiss: [unknown-key]
  - input: newer.yaml
    settings: {kubernetesVersion: "1.31"}
    verdict: warn
    codes: [unknown-key]
  - input: newer.yaml
    settings: {kubernetesVersion: "1.32"}
    verdict: pass
    nearMiss: [unknown-key]
