version: 1
policy: autoscalers
about: >-
  The autoscaler names a Deployment, but the workload of that name is a StatefulSet.
with: [web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [wrong-target-kind]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: AbleToScale, status: "False", reason: FailedGetScale, message: "not found"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [wrong-target-kind]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
