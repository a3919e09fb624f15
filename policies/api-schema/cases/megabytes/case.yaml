version: 1
policy: api-schema
about: >-
  A memory limit was written in MB, and the error gave a regular expression and no field.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    codes: [invalid-quantity]
    controlPlane:
      - refused: quantities must match the regular expression
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [invalid-quantity]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
