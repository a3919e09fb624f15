version: 1
policy: pod-mutators
about: >-
  A webhook gets pod updates. Its patch cannot be seen, and failing open does not help.
  Model-labelled, after https://github.com/kubernetes/kubernetes/issues/121855
checks:
  - input: bad.yaml
    verdict: warn
    codes: [opaque-mutator]
  - input: good.yaml
    verdict: pass
    nearMiss: [opaque-mutator]
