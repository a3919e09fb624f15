version: 1
policy: workload-controllers
about: >-
  A finalizer without a domain is accepted in a pod template, and refused in each pod.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [illegal-template-metadata]
    controlPlane:
      - event: {reason: FailedCreate, message: "neither a standard finalizer name"}
  - input: good.yaml
    verdict: pass
    nearMiss: [illegal-template-metadata]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: claim-annotation.yaml
    verdict: deny
    codes: [illegal-template-metadata]
    controlPlane:
      - event: {reason: FailedCreate, message: "metadata.annotations: Invalid value"}
  - input: claim-label.yaml
    verdict: deny
    codes: [illegal-template-metadata]
    files: {verdict: pass}
    controlPlane:
      - event: {reason: FailedCreate, message: "metadata.labels: Invalid value"}
  - input: job-label.yaml
    verdict: deny
    codes: [illegal-template-metadata]
    files: {verdict: pass}
    controlPlane:
      - event: {reason: FailedCreate, message: "metadata.labels: Invalid value"}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [illegal-template-metadata]
