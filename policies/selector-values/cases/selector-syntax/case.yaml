version: 1
policy: selector-values
about: >-
  Custom resources store selectors that their controllers then refuse.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [illegal-key, illegal-value, unknown-operator, values-misfit]
  - input: unnamed.yaml
    verdict: warn
    codes: [unknown-operator]
  - input: good.yaml
    verdict: pass
    nearMiss: [illegal-key, illegal-value, unknown-operator, values-misfit]
