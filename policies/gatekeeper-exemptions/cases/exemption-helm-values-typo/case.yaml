version: 1
policy: gatekeeper-exemptions
about: >-
  HelmRelease gatekeeper: spec.values.controllerManager.exemptNamespace lacks its final s, so the
  chart ignores it and renders no flag. (model-labelled).
checks:
  - input: bad.yaml
    verdict: warn
    codes: [ignored-chart-value]
  - input: good.yaml
    verdict: pass
    nearMiss: [ignored-chart-value]
