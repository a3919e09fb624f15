version: 1
policy: quantities
about: >-
  A request of 256m reserves a quarter of a byte, so nodes are packed until pods are evicted.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [tiny-memory-request]
  - input: good.yaml
    verdict: pass
    nearMiss: [tiny-memory-request]
  - input: bad.yaml
    with: [autoscaler.yaml]
    verdict: warn
    codes: [tiny-memory-request]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: bad.yaml
    with: [recommender.yaml]
    codes: [tiny-memory-request]
    files: {verdict: warn}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [tiny-memory-request]
