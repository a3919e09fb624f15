version: 1
policy: pod-mutators
about: >-
  A webhook that injects a sidecar needs to see pods only when they are created.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [opaque-mutator]
  - input: good.yaml
    verdict: pass
    nearMiss: [opaque-mutator]
