version: 1
policy: embedded-config
about: >-
  A second hosts block was added for a second name.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [corefile-repeated-plugin]
  - input: good.yaml
    verdict: pass
    nearMiss: [corefile-repeated-plugin]
  - input: two-servers.yaml
    verdict: pass
    nearMiss: [corefile-repeated-plugin]
  - input: two-forwards.yaml
    verdict: pass
    nearMiss: [corefile-repeated-plugin]
