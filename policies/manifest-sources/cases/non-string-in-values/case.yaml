version: 1
policy: manifest-sources
about: >-
  An unquoted true in a release's podAnnotations made the API server refuse its Deployment.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [non-string-in-values]
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [non-string-in-values]
  - input: other-values.yaml
    files: {verdict: pass}
    nearMiss: [non-string-in-values]
  - input: argo-mapping.yaml
    files: {verdict: warn}
    codes: [non-string-in-values]
  - input: argo-text.yaml
    files: {verdict: warn}
    codes: [non-string-in-values]
