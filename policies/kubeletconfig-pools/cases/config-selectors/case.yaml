version: 1
policy: kubeletconfig-pools
about: >-
  A config whose selector is absent, empty or invalid is stored, and never applied.
context: [pools.yaml]
checks:
  - input: absent.yaml
    verdict: deny
    codes: [missing-selector]
    files: {verdict: warn}
    nearMiss: [empty-selector]
  - input: empty.yaml
    verdict: deny
    codes: [empty-selector]
    nearMiss: [missing-selector]
  - input: invalid.yaml
    verdict: deny
    codes: [invalid-selector]
  - input: wrong-label.yaml
    verdict: warn
    codes: [no-pool]
    nearMiss: [invalid-selector]
  - input: good.yaml
    verdict: pass
    nearMiss: [missing-selector, empty-selector, invalid-selector, no-pool]
  # An old fault does not block an edit.
  - input: edited.yaml
    old: absent.yaml
    verdict: warn
    codes: [missing-selector]
    files: {verdict: warn}
  # The operator's own updates leave the spec alone.
  - input: annotated.yaml
    old: absent.yaml
    verdict: pass
    nearMiss: [missing-selector]
  - input: good.yaml
    failLookups: [MachineConfigPool]
    verdict: warn
    codes: [not-checked]
