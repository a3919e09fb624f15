version: 1
policy: pod-mutators
about: >-
  A policy engine takes the updates of every kind on purpose, so its install manifest is left alone.
checks:
  - input: every-kind.yaml
    verdict: warn
    codes: [opaque-mutator]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
  - input: pods-too.yaml
    verdict: warn
    codes: [opaque-mutator]
    files: {verdict: warn}
