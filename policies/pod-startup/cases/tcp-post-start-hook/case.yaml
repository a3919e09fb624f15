version: 1
policy: pod-startup
about: >-
  A postStart hook is meant to wait for a port, as a probe would.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [tcp-hook]
  - input: good.yaml
    verdict: pass
    nearMiss: [tcp-hook]
