version: 1
policy: quantities
about: >-
  The downward API gave GOMEMLIMIT the number 512, which Go took for bytes.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [tiny-gomemlimit]
  - input: good.yaml
    verdict: pass
    nearMiss: [tiny-gomemlimit]
  - input: number.yaml
    verdict: warn
    codes: [tiny-gomemlimit]
  - input: stored.yaml
    verdict: pass
    nearMiss: [tiny-gomemlimit]
