version: 1
policy: api-schema
about: >-
  A manifest outlived its API, and kubectl blamed a missing CRD.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    codes: [removed-api]
    controlPlane:
      - refused: no matches for kind "PodDisruptionBudget"
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [removed-api]
    controlPlane:
      - field: {object: PodDisruptionBudget/web, path: "spec.maxUnavailable", equals: 1}
  - input: bad.yaml
    files: {verdict: pass}
    nearMiss: [removed-api]
    settings: {kubernetesVersion: "1.24"}
  - input: recent.yaml
    files: {verdict: warn}
    codes: [removed-api]
  - input: recent.yaml
    files: {verdict: deny}
    codes: [removed-api]
    settings: {kubernetesVersion: "1.32"}
