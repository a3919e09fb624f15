version: 1
policy: prometheus-rules
about: >-
  A group was copied, and kept its name.
checks:
  - input: bad.yaml
    codes: [repeated-group]
    files: {verdict: deny}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [repeated-group]
  - input: two-files.yaml
    files: {verdict: pass}
    nearMiss: [repeated-group]
