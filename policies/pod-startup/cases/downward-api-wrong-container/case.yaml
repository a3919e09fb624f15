version: 1
policy: pod-startup
about: >-
  A downward API volume asks for the memory limit of a container that the pod lacks.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [unknown-container]
  - input: good.yaml
    verdict: pass
    nearMiss: [unknown-container]
