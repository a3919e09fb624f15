version: 1
policy: api-schema
about: >-
  A field of the pod's securityContext was written in the container's.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [misplaced-field]
    controlPlane:
      - refused: unknown field
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [misplaced-field]
    controlPlane:
      - field: {object: Deployment/web, path: "spec.template.spec.securityContext.fsGroup", equals: 1000}
  - input: patch.yaml
    files: {verdict: pass}
    nearMiss: [misplaced-field, unknown-field]
