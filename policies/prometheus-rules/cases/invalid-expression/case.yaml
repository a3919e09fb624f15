version: 1
policy: prometheus-rules
about: >-
  An expression lacks the comparison before its threshold, so the rules never load.
checks:
  - input: bad.yaml
    codes: [invalid-expression]
    files: {verdict: deny}
    audit: {verdict: deny}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [invalid-expression]
  - input: strings.yaml
    codes: [invalid-expression]
    files: {verdict: deny}
  - input: rule-file.yaml
    codes: [invalid-expression]
    files: {verdict: deny}
  - input: sound-rule-file.yaml
    files: {verdict: pass}
    nearMiss: [invalid-expression]
  - input: number.yaml
    files: {verdict: pass}
    nearMiss: [invalid-expression]
