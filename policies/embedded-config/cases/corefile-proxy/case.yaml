version: 1
policy: embedded-config
about: >-
  A Corefile was copied from a guide for an old CoreDNS.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [corefile-proxy]
  - input: good.yaml
    verdict: pass
    nearMiss: [corefile-proxy]
