version: 1
policy: selector-values
about: >-
  An empty template variable left a leading dash in an anti-affinity value. After
  https://github.com/kubernetes/kubernetes/issues/85428; model-labelled.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [illegal-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [illegal-value]
