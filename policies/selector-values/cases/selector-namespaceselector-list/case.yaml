version: 1
policy: selector-values
about: >-
  A ServiceMonitor has its namespaceSelector as a list; the boolean in the right form is legal.
  After https://github.com/prometheus-operator/prometheus-operator/issues/2750; model-labelled.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [selector-as-list]
  - input: good.yaml
    verdict: pass
    nearMiss: [selector-as-list]
