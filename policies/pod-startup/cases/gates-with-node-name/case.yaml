version: 1
policy: pod-startup
about: >-
  A template names its node and has a scheduling gate, which a pod may not.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [gates-with-node-name]
    controlPlane:
      - event: {reason: FailedCreate, message: until all schedulingGates have been cleared}
  - input: good.yaml
    verdict: pass
    nearMiss: [gates-with-node-name]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
