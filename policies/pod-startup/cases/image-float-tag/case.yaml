version: 1
policy: pod-startup
about: >-
  Helm printed a numeric tag as a float, whose plus sign no tag may hold.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [invalid-image]
  - input: good.yaml
    verdict: pass
    nearMiss: [invalid-image]
