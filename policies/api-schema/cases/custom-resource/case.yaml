version: 1
policy: api-schema
about: >-
  A custom resource is held to its CRD, where that is seen.
checks:
  - input: misspelt.yaml
    files: {verdict: warn}
    codes: [unknown-field]
    with: [crd.yaml]
    controlPlane:
      - refused: unknown field
  - input: quoted.yaml
    files: {verdict: deny}
    codes: [wrong-type]
    with: [crd.yaml]
    controlPlane:
      - refused: spec.shards
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unknown-field, wrong-type, unknown-api]
    with: [crd.yaml]
    controlPlane:
      - field: {object: Queue/orders, path: "spec.shards", equals: 4}
  - input: old-version.yaml
    files: {verdict: deny}
    codes: [unknown-api]
    with: [crd.yaml]
  - input: quoted.yaml
    files: {verdict: warn}
    codes: [wrong-type]
    context: [crd.yaml]
  - input: misspelt.yaml
    files: {verdict: pass}
    nearMiss: [unknown-field]
  - input: misspelt.yaml
    files: {verdict: pass}
    nearMiss: [unknown-field]
    context: [crd.yaml, newer-crd.yaml]
