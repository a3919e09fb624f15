version: 1
policy: embedded-config
about: >-
  Inside its pod a loopback address is CoreDNS itself, so every outside name loops.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [corefile-forwards-to-itself]
  - input: good.yaml
    verdict: pass
    nearMiss: [corefile-forwards-to-itself]
  - input: one-of-two.yaml
    verdict: warn
    codes: [corefile-forwards-to-itself]
  - input: own-service.yaml
    with: [service.yaml]
    verdict: pass
    files: {verdict: deny, codes: [corefile-forwards-to-itself]}
    audit: {verdict: deny, codes: [corefile-forwards-to-itself]}
  - input: node-cache.yaml
    with: [service.yaml]
    verdict: pass
    nearMiss: [corefile-forwards-to-itself]
  - input: other-port.yaml
    verdict: pass
    nearMiss: [corefile-forwards-to-itself]
  - input: bind.yaml
    verdict: pass
    nearMiss: [corefile-forwards-to-itself]
  - input: rewrite.yaml
    verdict: pass
    nearMiss: [corefile-forwards-to-itself]
  - input: stub-zone.yaml
    verdict: pass
    nearMiss: [corefile-forwards-to-itself]
