version: 1
policy: pod-startup
about: >-
  A key is written as a folded block, which keeps its last newline.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [newline-in-name]
    controlPlane:
      - refused: a valid config key must consist of
  - input: good.yaml
    verdict: pass
    nearMiss: [newline-in-name]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
