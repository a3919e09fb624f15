version: 1
policy: selector-values
about: >-
  nodeSelector is a map of labels in a pod spec, and other things elsewhere.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [not-a-string, selector-as-list]
  - input: good.yaml
    verdict: pass
    nearMiss: [not-a-string, selector-as-list]
