version: 1
policy: pod-mutators
about: >-
  CEL mutations are read off their literals, where the path is written out.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [immutable-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [immutable-field]
