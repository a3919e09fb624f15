version: 1
policy: prometheus-rules
about: >-
  rate was given a selector without a range.
checks:
  - input: bad.yaml
    codes: [ill-typed-expression]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [ill-typed-expression]
  - input: range-of-sum.yaml
    codes: [ill-typed-expression]
    files: {verdict: warn}
  - input: unit.yaml
    codes: [ill-typed-expression]
    files: {verdict: warn}
  - input: subquery.yaml
    files: {verdict: pass}
    nearMiss: [ill-typed-expression]
