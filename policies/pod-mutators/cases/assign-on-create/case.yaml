version: 1
policy: pod-mutators
about: >-
  The smallest Assign that breaks pod updates, and its cure.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [immutable-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [immutable-field]
