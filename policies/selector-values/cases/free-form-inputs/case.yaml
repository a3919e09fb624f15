version: 1
policy: selector-values
about: >-
  A Crossplane function or a chart may convert what it is given. A manifest inside is applied as it is.
checks:
  - input: good.yaml
    verdict: pass
    nearMiss: [not-a-string, selector-as-list]
  - input: bad.yaml
    verdict: deny
    codes: [not-a-string]
