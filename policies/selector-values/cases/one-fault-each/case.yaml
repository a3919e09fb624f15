version: 1
policy: selector-values
about: >-
  A valid selector, and copies of it with one fault each.
checks:
  - input: illegal-key.yaml
    verdict: deny
    codes: [illegal-key]
  - input: unknown-operator.yaml
    verdict: deny
    codes: [unknown-operator]
  - input: values-misfit.yaml
    verdict: deny
    codes: [values-misfit]
  - input: null-value.yaml
    verdict: warn
    codes: [null-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [illegal-key, unknown-operator, values-misfit, null-value]
