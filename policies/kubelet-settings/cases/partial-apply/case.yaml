version: 1
policy: kubelet-settings
about: >-
  A file without a pool selector may be applied onto an object that has the grace period.
checks:
  - input: threshold.yaml
    verdict: deny
    codes: [missing-grace-period]
    files: {verdict: warn}
