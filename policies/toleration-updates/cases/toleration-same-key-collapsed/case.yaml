version: 1
policy: toleration-updates
about: >-
  While a finalizer is removed, two tolerations with one key and effect are collapsed into one.
  Changing tolerationSeconds and appending are legal. Model-labelled, after
  https://github.com/kubernetes/kubernetes/issues/70502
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
    nearMiss: [removed, changed]
