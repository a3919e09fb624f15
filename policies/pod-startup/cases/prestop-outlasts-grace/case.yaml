version: 1
policy: pod-startup
about: >-
  The hook sleeps for 60 seconds of the default grace period of 30.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [pre-stop-outlasts-grace]
  - input: good.yaml
    verdict: pass
    nearMiss: [pre-stop-outlasts-grace]
