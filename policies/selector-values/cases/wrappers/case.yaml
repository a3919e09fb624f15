version: 1
policy: selector-values
about: >-
  Wrappers store manifests without a schema, and apply them again and again. Their placeholders
  are no faults.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [not-a-string, unknown-operator]
  - input: unknown-wrapper.yaml
    verdict: warn
    codes: [illegal-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [illegal-key, illegal-value, unknown-operator, values-misfit]
