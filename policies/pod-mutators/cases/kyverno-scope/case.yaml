version: 1
policy: pod-mutators
about: >-
  A rule can be kept from updates by its match, an exclusion or a precondition.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [immutable-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [immutable-field]
