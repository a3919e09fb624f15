version: 1
policy: embedded-config
about: >-
  An empty variable left forward without its upstream.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [corefile-no-upstream]
  - input: good.yaml
    verdict: pass
    nearMiss: [corefile-no-upstream]
  - input: no-zone.yaml
    verdict: deny
    codes: [corefile-no-upstream]
  - input: host-name.yaml
    verdict: pass
    nearMiss: [corefile-no-upstream]
  - input: variable.yaml
    verdict: pass
    nearMiss: [corefile-no-upstream]
