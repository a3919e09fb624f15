version: 1
policy: pod-startup
about: >-
  A Secret is mounted where Docker Compose would put it, which leaves no room for the
  ServiceAccount's token.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [mount-over-token]
  - input: good.yaml
    verdict: pass
    nearMiss: [mount-over-token]
