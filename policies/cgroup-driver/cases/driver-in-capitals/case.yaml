version: 1
policy: cgroup-driver
about: >-
  CRI-O compares the name of its driver exactly.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [invalid-driver]
  - input: good.yaml
    verdict: pass
    nearMiss: [invalid-driver]
