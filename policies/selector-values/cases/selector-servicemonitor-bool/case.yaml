version: 1
policy: selector-values
about: >-
  A ServiceMonitor selects on an unquoted true, beside a field that is rightly a boolean. After
  https://github.com/bitnami/charts/issues/34110; model-labelled.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [not-a-string]
  - input: good.yaml
    verdict: pass
    nearMiss: [not-a-string]
