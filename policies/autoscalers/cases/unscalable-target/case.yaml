version: 1
policy: autoscalers
about: >-
  A DaemonSet runs one pod for each node, and has no replicas for an autoscaler to set.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [unscalable-target]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: AbleToScale, status: "False", reason: FailedGetScale, message: "could not find the requested resource"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [unscalable-target]
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: ScalingActive, status: "True"}
  - input: misspelt.yaml
    verdict: deny
    codes: [unscalable-target]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - condition: {object: HorizontalPodAutoscaler/web, type: AbleToScale, status: "False", reason: FailedGetScale, message: "no matches for kind"}
