version: 1
policy: autoscalers
about: >-
  The metric is on CPU in capitals, which the API server takes and no pod reports.
with: [web.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [unknown-resource]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "False", message: "did not receive metrics"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [unknown-resource]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: gpu.yaml
    verdict: warn
    codes: [unknown-resource]
    files: {verdict: warn}
    audit: {verdict: warn}
