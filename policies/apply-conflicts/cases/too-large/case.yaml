version: 1
policy: apply-conflicts
about: >-
  Every page went into one ConfigMap, and the apply failed with an error about annotations that it
  did not have.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [too-large]
    controlPlane:
      - refused: Too long
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [too-large]
    controlPlane:
      - objects: {kind: ConfigMap, name: pages, count: 1}
  - input: server-side.yaml
    apply: server
    files: {verdict: pass}
    nearMiss: [too-large]
    controlPlane:
      - objects: {kind: ConfigMap, name: pages, count: 1}
  - input: argo
    files: {verdict: warn}
    codes: [too-large]
  # Nothing says how this one is applied.
  - input: argo/deployed/object.yaml
    files: {verdict: pass}
    nearMiss: [too-large]
  - input: flux
    files: {verdict: pass}
    nearMiss: [too-large]
  - input: chart.yaml
    files: {verdict: pass}
    nearMiss: [too-large]
