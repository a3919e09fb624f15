version: 1
policy: pod-startup
about: >-
  An init container overrides the user with 0, and still inherits runAsNonRoot.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [root-with-non-root]
  - input: good.yaml
    verdict: pass
    nearMiss: [root-with-non-root]
