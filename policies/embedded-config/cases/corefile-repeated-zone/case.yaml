version: 1
policy: embedded-config
about: >-
  A stub zone was added a second time, in another spelling.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [corefile-repeated-zone]
  - input: good.yaml
    verdict: pass
    nearMiss: [corefile-repeated-zone]
  - input: other-port.yaml
    verdict: pass
    nearMiss: [corefile-repeated-zone]
  - input: bind.yaml
    verdict: pass
    nearMiss: [corefile-repeated-zone]
  - input: view.yaml
    verdict: pass
    nearMiss: [corefile-repeated-zone]
  - input: import.yaml
    verdict: pass
    nearMiss: [corefile-repeated-zone]
