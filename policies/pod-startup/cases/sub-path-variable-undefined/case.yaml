version: 1
policy: pod-startup
about: >-
  A mount is named after the pod, and the container has no variable for the pod's name.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [sub-path-variable-missing]
  - input: good.yaml
    verdict: pass
    nearMiss: [sub-path-variable-missing]
