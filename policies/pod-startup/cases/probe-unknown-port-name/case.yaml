version: 1
policy: pod-startup
about: >-
  The readiness probe names a port that its container does not declare.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [unknown-port-name]
  - input: good.yaml
    verdict: pass
    nearMiss: [unknown-port-name]
