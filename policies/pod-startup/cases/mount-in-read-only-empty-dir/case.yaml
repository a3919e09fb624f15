version: 1
policy: pod-startup
about: >-
  A cache is mounted inside a read-only emptyDir, where its mount point cannot be made.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [mount-in-read-only-volume]
  - input: good.yaml
    verdict: pass
    nearMiss: [mount-in-read-only-volume]
