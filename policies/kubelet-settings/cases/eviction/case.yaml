version: 1
policy: kubelet-settings
about: >-
  Signals, thresholds, grace periods and reclaims each have a syntax of their own.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [invalid-eviction]
  - input: good.yaml
    verdict: pass
    nearMiss: [invalid-eviction, missing-grace-period, harmful-value, ignored-value]
  - input: always-met.yaml
    verdict: warn
    codes: [harmful-value]
  - input: containerfs.yaml
    verdict: warn
    codes: [ignored-value]
  - input: no-grace-period-in-config-map.yaml
    verdict: warn
    codes: [missing-grace-period]
