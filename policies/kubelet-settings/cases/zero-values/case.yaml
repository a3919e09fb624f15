version: 1
policy: kubelet-settings
about: >-
  A zero cannot override OpenShift's template. Zeros that come of serialising the whole Go struct
  mean nothing.
checks:
  - input: lost.yaml
    verdict: warn
    codes: [ignored-value]
  - input: kept.yaml
    verdict: pass
    nearMiss: [ignored-value]
  - input: serialised.yaml
    verdict: pass
    nearMiss: [refused-field, invalid-value, conflicting-settings]
