version: 1
policy: pod-startup
about: >-
  A ConfigMap is mounted at the root of the container.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [mount-at-root]
  - input: good.yaml
    verdict: pass
    nearMiss: [mount-at-root]
