version: 1
policy: kubeletconfig-pools
about: >-
  A config for the workers, and copies of it with one fault in the selector each.
context: [pools.yaml]
checks:
  - input: missing-selector.yaml
    verdict: deny
    codes: [missing-selector]
    files: {verdict: warn}
  - input: empty-selector.yaml
    verdict: deny
    codes: [empty-selector]
  - input: invalid-selector.yaml
    verdict: deny
    codes: [invalid-selector]
  - input: good.yaml
    verdict: pass
    nearMiss: [missing-selector, empty-selector, invalid-selector]
