version: 1
policy: quantities
about: >-
  A request of 250M is 250 million CPUs, so no pod is ever scheduled.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [huge-cpu]
    controlPlane:
      - pods: {selector: app=web, ready: 0, pending: 1}
      - event: {reason: FailedScheduling, message: "Insufficient cpu"}
  - input: good.yaml
    verdict: pass
    nearMiss: [huge-cpu]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: limit-alone.yaml
    verdict: deny
    codes: [huge-cpu]
    controlPlane:
      - pods: {selector: app=web, ready: 0, pending: 1}
      - event: {reason: FailedScheduling, message: "Insufficient cpu"}
  - input: limit-beside-request.yaml
    verdict: warn
    codes: [huge-cpu]
  - input: idle.yaml
    verdict: warn
    codes: [huge-cpu]
  - input: patch.yaml
    codes: [huge-cpu]
    files: {verdict: warn}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [huge-cpu]
