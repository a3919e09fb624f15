version: 1
policy: autoscalers
about: >-
  The container was renamed, and the metric still names the old one.
with: [web.yaml]
checks:
  - input: bad.yaml
    codes: [unknown-container]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "False", reason: FailedGetContainerResourceMetric}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [unknown-container]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
