version: 1
policy: api-schema
about: >-
  A budget was copied from a Deployment, and kept its apiVersion.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    codes: [unknown-api]
    controlPlane:
      - refused: no matches for kind "PodDisruptionBudget"
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unknown-api]
    controlPlane:
      - field: {object: PodDisruptionBudget/web, path: "spec.maxUnavailable", equals: 1}
  - input: custom.yaml
    files: {verdict: pass}
    nearMiss: [unknown-api]
