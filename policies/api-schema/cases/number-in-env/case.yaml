version: 1
policy: api-schema
about: >-
  A chart printed a port without quotes, and the upgrade failed with an error that named no
  object.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    codes: [wrong-type]
    controlPlane:
      - refused: cannot unmarshal number into Go struct field
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [wrong-type]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [wrong-type]
