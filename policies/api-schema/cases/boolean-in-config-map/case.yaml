version: 1
policy: api-schema
about: >-
  A ConfigMap's values are strings, and YAML reads an unquoted true as a boolean.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    codes: [wrong-type]
    controlPlane:
      - refused: cannot unmarshal bool into Go struct field
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [wrong-type]
    controlPlane:
      - field: {object: ConfigMap/web, path: "data.DEBUG", equals: "true"}
