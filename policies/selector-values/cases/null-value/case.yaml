version: 1
policy: selector-values
about: >-
  A key without a value is null, which is not the empty string.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [null-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [null-value]
