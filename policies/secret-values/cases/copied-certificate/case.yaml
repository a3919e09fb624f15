version: 1
policy: secret-values
about: >-
  A copied Certificate kept the other's secretName, so two Certificates for different hosts
  contended for one Secret.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [two-writers]
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [two-writers]
  - input: external.yaml
    files: {verdict: warn}
    codes: [two-writers]
  - input: merged.yaml
    files: {verdict: pass}
    nearMiss: [two-writers]
  - input: two-files
    files: {verdict: warn}
    codes: [two-writers]
  - input: two-issuers
    files: {verdict: pass}
    nearMiss: [two-writers]
