version: 1
policy: pod-startup
about: >-
  Without its leading zero, 440 is mode 0670.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [decimal-file-mode]
  - input: good.yaml
    verdict: pass
    nearMiss: [decimal-file-mode]
