version: 1
policy: api-schema
about: >-
  A probe with a misspelt name is dropped by a lenient client, so pods get traffic before they are
  ready.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [unknown-field]
    controlPlane:
      - refused: unknown field
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unknown-field]
    controlPlane:
      - field: {object: Deployment/web, path: "spec.template.spec.containers[0].readinessProbe.httpGet.port", equals: 8080}
