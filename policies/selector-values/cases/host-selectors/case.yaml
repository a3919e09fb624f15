version: 1
policy: selector-values
about: >-
  Cluster API's bare-metal providers select hosts with the operators of `kubectl -l`.
checks:
  - input: good.yaml
    verdict: pass
    nearMiss: [unknown-operator, values-misfit]
  - input: bad.yaml
    verdict: warn
    codes: [unknown-operator]
