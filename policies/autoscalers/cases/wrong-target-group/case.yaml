version: 1
policy: autoscalers
about: >-
  The target is still named by the removed group extensions, so the autoscaler never finds it.
with: [web.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [wrong-target-group]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: AbleToScale, status: "False", reason: FailedGetScale, message: "no matches for kind"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [wrong-target-group]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: old-version.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [wrong-target-group]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: typo.yaml
    verdict: deny
    codes: [wrong-target-group]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: AbleToScale, status: "False", reason: FailedGetScale, message: "no matches for kind"}
