version: 1
policy: prometheus-rules
about: >-
  An annotation has labels.job without the dollar sign, so the template does not parse.
checks:
  - input: bad.yaml
    codes: [invalid-template]
    files: {verdict: deny}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [invalid-template]
  - input: slips.yaml
    codes: [invalid-template]
    files: {verdict: deny}
  - input: rule-file.yaml
    codes: [invalid-template]
    files: {verdict: deny}
  - input: declared.yaml
    files: {verdict: pass}
    nearMiss: [invalid-template]
  - input: recording-rule.yaml
    files: {verdict: pass}
    nearMiss: [invalid-template]
  - input: helm-function.yaml
    files: {verdict: warn}
    codes: [invalid-template]
