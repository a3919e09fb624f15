version: 1
policy: pod-startup
about: >-
  A template that was copied from a pod kept its priority, and the class has another value.
checks:
  - input: bad.yaml
    with: [class.yaml]
    verdict: pass
    files: {verdict: deny, codes: [priority-mismatch]}
    controlPlane:
      - event: {reason: FailedCreate, message: "must not be provided in pod spec"}
  - input: good.yaml
    with: [class.yaml]
    files: {verdict: pass}
    nearMiss: [priority-mismatch]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: never.yaml
    with: [class.yaml]
    codes: [priority-mismatch]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "PreemptionPolicy"}
  - input: bad.yaml
    context: [class.yaml]
    codes: [priority-mismatch]
    files: {verdict: warn}
  - input: near-misses.yaml
    with: [class.yaml]
    files: {verdict: pass}
    nearMiss: [priority-mismatch]
