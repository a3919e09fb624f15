version: 1
policy: selector-values
about: >-
  Scripts replace marks of many shapes before a file is applied. Brackets around something that is
  no name are just text.
checks:
  - input: marks.yaml
    verdict: deny
    codes: [illegal-value]
    files: {verdict: warn}
  - input: fields.yaml
    verdict: pass
    nearMiss: [illegal-value]
  - input: address.yaml
    verdict: deny
    codes: [illegal-value]
  - input: json.yaml
    verdict: deny
    codes: [illegal-value]
  - input: underscores.yaml
    verdict: deny
    codes: [illegal-value]
