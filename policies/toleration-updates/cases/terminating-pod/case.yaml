version: 1
policy: toleration-updates
about: >-
  A mutator keeps a deleted pod from losing its finalizer. The API server refuses that update
  anyway, so it is explained, or mended.
checks:
  - input: bad.yaml
    old: old.yaml
    verdict: deny
    codes: [removed]
  - input: bad.yaml
    old: old.yaml
    settings: {onChange: restore}
    verdict: mutate
    codes: [restored]
  - input: good.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [removed]
