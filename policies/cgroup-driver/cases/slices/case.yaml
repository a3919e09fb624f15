version: 1
policy: cgroup-driver
about: >-
  Delegate= does nothing in a slice, whether it stands in a drop-in or in a plain file.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [delegate-in-slice]
  - input: good.yaml
    verdict: pass
    nearMiss: [delegate-in-slice]
