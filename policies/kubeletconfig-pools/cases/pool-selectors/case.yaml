version: 1
policy: kubeletconfig-pools
about: >-
  A pool with an empty or invalid selector is skipped by the operator. A file that only adds
  labels to a pool has none.
checks:
  - input: empty.yaml
    verdict: warn
    codes: [empty-selector]
  - input: invalid.yaml
    verdict: deny
    codes: [invalid-selector]
  - input: paused.yaml
    old: invalid.yaml
    verdict: pass
    nearMiss: [invalid-selector]
  - input: partial.yaml
    verdict: pass
    nearMiss: [missing-selector, empty-selector, name-not-a-role]
