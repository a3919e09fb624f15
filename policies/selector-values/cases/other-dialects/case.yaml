version: 1
policy: selector-values
about: >-
  Fields that share a name with labels and selectors, and follow other rules. What a Kyverno rule
  generates or writes is still judged.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [not-a-string]
  - input: good.yaml
    verdict: pass
    nearMiss: [not-a-string, illegal-key, illegal-value, selector-as-list]
