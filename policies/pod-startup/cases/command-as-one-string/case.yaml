version: 1
policy: pod-startup
about: >-
  A shell and its script stand in one element, so the runtime looks for a file of that whole name.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [unsplit-command]
  - input: good.yaml
    verdict: pass
    nearMiss: [unsplit-command]
