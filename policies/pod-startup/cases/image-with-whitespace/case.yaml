version: 1
policy: pod-startup
about: >-
  The Deployment is accepted and gets no pods, because its image ends in a space.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [image-whitespace]
    controlPlane:
      - event: {reason: FailedCreate, message: must not have leading or trailing whitespace}
  - input: good.yaml
    verdict: pass
    nearMiss: [image-whitespace]
    controlPlane:
      - pods: {selector: app=spaced, ready: 2}
