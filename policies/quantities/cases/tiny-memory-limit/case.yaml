version: 1
policy: quantities
about: >-
  A limit of 4000m is four bytes. The API server does not warn of it, since the number is whole.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [tiny-memory-limit]
  - input: good.yaml
    verdict: pass
    nearMiss: [tiny-memory-limit]
  - input: stored.yaml
    verdict: deny
    codes: [tiny-memory-limit]
  - input: shapes.yaml
    verdict: deny
    codes: [tiny-memory-limit]
  - input: idle.yaml
    verdict: warn
    codes: [tiny-memory-limit]
  - input: stored.yaml
    old: bad.yaml
    verdict: warn
    codes: [tiny-memory-limit]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [tiny-memory-limit]
