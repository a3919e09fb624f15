version: 1
policy: quantities
about: >-
  A chart copied a Kubernetes quantity into GOMEMLIMIT, and Go's runtime refused to start.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [invalid-gomemlimit]
  - input: good.yaml
    verdict: pass
    nearMiss: [invalid-gomemlimit]
  - input: shapes.yaml
    verdict: warn
    codes: [invalid-gomemlimit]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [invalid-gomemlimit]
