version: 1
policy: workload-controllers
about: >-
  A starting deadline of 0 does not mean none. Every run is already too late, and nothing is
  reported.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [zero-starting-deadline]
    controlPlane:
      - objects: {kind: Job, count: 0}
  - input: good.yaml
    verdict: pass
    nearMiss: [zero-starting-deadline]
    controlPlane:
      - objects: {kind: Job, atLeast: 1}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [zero-starting-deadline]
