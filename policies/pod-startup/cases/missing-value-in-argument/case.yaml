version: 1
policy: pod-startup
about: >-
  A chart formatted a value that was not set into a URL.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [template-leftover]
  - input: good.yaml
    verdict: pass
    nearMiss: [template-leftover]
