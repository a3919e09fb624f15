version: 1
policy: autoscalers
about: >-
  One autoscaler on CPU and one on memory have the same target, and both stop working.
with: [web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [shared-target]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "False", reason: AmbiguousSelector}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [shared-target]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: scaled-object.yaml
    with: [web.yaml, good.yaml]
    codes: [shared-target]
    files: {verdict: deny}
    audit: {verdict: deny}
  - input: bad.yaml
    with: [paused.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [shared-target]
  - input: paused-scaled-object.yaml
    with: [web.yaml, good.yaml]
    files: {verdict: pass}
    nearMiss: [shared-target]
