version: 1
policy: pod-startup
about: >-
  A template sets a priority by number. Only a default PriorityClass of that value would let its
  pods in.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [field-without-class]
    controlPlane:
      - event: {reason: FailedCreate, message: must not be provided in pod spec}
  - input: good.yaml
    verdict: pass
    nearMiss: [field-without-class]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
