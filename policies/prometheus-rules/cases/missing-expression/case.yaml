version: 1
policy: prometheus-rules
about: >-
  A dash before expr has made two rules of one.
checks:
  - input: bad.yaml
    codes: [missing-expression]
    files: {verdict: deny}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [missing-expression]
  - input: empty.yaml
    codes: [missing-expression]
    files: {verdict: deny}
  - input: rule-file.yaml
    codes: [missing-expression]
    files: {verdict: deny}
