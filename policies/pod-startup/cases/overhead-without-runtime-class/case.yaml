version: 1
policy: pod-startup
about: >-
  A template has a running pod's overhead, and not the RuntimeClass that gave it.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [field-without-class]
    controlPlane:
      - event: {reason: FailedCreate, message: Pod Overhead set without corresponding RuntimeClass}
  - input: good.yaml
    verdict: pass
    nearMiss: [field-without-class]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
