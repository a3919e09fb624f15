version: 1
policy: pod-startup
about: >-
  A URL refers to a host that is defined below it, so the program gets the reference itself.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [variable-defined-later]
  - input: good.yaml
    verdict: pass
    nearMiss: [variable-defined-later]
