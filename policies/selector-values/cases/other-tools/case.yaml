version: 1
policy: selector-values
about: >-
  OpenSLO, Score, Backstage and Skaffold borrow the shape of Kubernetes' objects for files that no
  API server gets. What does reach admission is an object, whatever its group.
checks:
  - input: tools.yaml
    files: {verdict: pass}
  - input: unknown.yaml
    verdict: deny
    codes: [illegal-key, illegal-value, not-a-string]
    files: {verdict: warn}
  - input: namespaced.yaml
    verdict: deny
    codes: [illegal-value]
  - input: from-a-chart.yaml
    verdict: deny
    codes: [illegal-value]
  - input: boolean.yaml
    verdict: deny
    codes: [not-a-string]
  - input: secret-store.yaml
    verdict: warn
    codes: [illegal-value]
