version: 1
policy: pod-startup
about: >-
  Boolean flags were written with shell quotes, got them as part of their values, and did not parse.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [shell-syntax-in-args]
  - input: good.yaml
    verdict: pass
    nearMiss: [shell-syntax-in-args]
