version: 1
policy: quantities
about: >-
  An emptyDir may hold half a byte, so the kubelet evicts each pod that writes to it.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [tiny-storage-limit]
  - input: good.yaml
    verdict: pass
    nearMiss: [tiny-storage-limit]
  - input: ephemeral.yaml
    verdict: warn
    codes: [tiny-storage-limit]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [tiny-storage-limit]
