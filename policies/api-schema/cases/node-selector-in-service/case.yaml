version: 1
policy: api-schema
about: >-
  A chart put its nodeSelector into the Service too. It was dropped at first, until an upgrade
  failed on it.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [unknown-field]
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unknown-field]
