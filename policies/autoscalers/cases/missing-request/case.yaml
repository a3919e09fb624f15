version: 1
policy: autoscalers
about: >-
  Utilization is measured against the requests of all running containers, and the sidecar has
  none, so the autoscaler never computes a size.
with: [autoscaler.yaml]
checks:
  - input: bad.yaml
    codes: [missing-request]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "False", message: "missing request for cpu in container proxy"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [missing-request]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: init-container.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [missing-request]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: bad.yaml
    with: [one-container.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [missing-request]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: bad.yaml
    with: [autoscaler.yaml, limit-range.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [missing-request]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: zero.yaml
    codes: [missing-request]
    files: {verdict: warn}
    audit: {verdict: deny}
  - input: beside-job.yaml
    codes: [missing-request]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "False", message: "missing request for cpu in container migrate"}
  - input: bad.yaml
    context: [mutator.yaml]
    codes: [missing-request]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: bad.yaml
    with: []
    context: [autoscaler.yaml]
    codes: [missing-request]
    files: {verdict: warn}
