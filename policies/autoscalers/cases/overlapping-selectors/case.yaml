version: 1
policy: autoscalers
about: >-
  The selector of one Deployment also matches the pods of its canary, so both of their autoscalers
  stop working.
with: [autoscalers.yaml]
checks:
  - input: bad.yaml
    codes: [overlapping-selectors]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "False", reason: AmbiguousSelector}
      - condition: {object: HorizontalPodAutoscaler/web-canary, type: ScalingActive, status: "False", reason: AmbiguousSelector}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [overlapping-selectors]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: bad.yaml
    with: [one-autoscaler.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [overlapping-selectors]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
