version: 1
policy: autoscalers
about: >-
  The Deployment was renamed and its autoscaler was not, so not even the minimum is applied.
with: [web.yaml]
checks:
  - input: bad.yaml
    codes: [missing-target]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: AbleToScale, status: "False", reason: FailedGetScale, message: "not found"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [missing-target]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: bad.yaml
    with: []
    verdict: pass
    files: {verdict: pass}
    audit: {verdict: warn, codes: [missing-target]}
