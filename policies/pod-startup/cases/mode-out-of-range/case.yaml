version: 1
policy: pod-startup
about: >-
  Without its leading zero, 644 is more than any mode.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [decimal-file-mode]
    controlPlane:
      - refused: must be a number between 0 and 0777
  - input: good.yaml
    verdict: pass
    nearMiss: [decimal-file-mode]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
