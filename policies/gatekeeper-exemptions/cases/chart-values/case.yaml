version: 1
policy: gatekeeper-exemptions
about: >-
  Helm ignores a key that the chart does not read, in whichever way a release spells its values.
  Other charts' values are their own.
checks:
  - input: flux.yaml
    verdict: warn
    codes: [ignored-chart-value]
  - input: argo-cd.yaml
    verdict: warn
    codes: [ignored-chart-value]
  - input: helm-chart.yaml
    verdict: warn
    codes: [ignored-chart-value]
  - input: entries.yaml
    verdict: warn
    codes: [empty-flag, literal-flag]
  - input: good.yaml
    verdict: pass
    nearMiss: [ignored-chart-value]
  - input: other-charts.yaml
    verdict: pass
    nearMiss: [ignored-chart-value]
  - input: broken.yaml
    verdict: warn
    codes: [not-checked]
