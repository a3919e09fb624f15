version: 1
policy: selector-values
about: >-
  An anchor can make a Secret's data the value of a label too, so no value is repeated from an
  object that holds one. The data itself is not read.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [illegal-value, not-a-string]
  - input: data.yaml
    verdict: pass
    nearMiss: [not-a-string]
