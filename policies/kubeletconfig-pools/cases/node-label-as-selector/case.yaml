version: 1
policy: kubeletconfig-pools
about: >-
  A config selects by the label of the nodes, which no pool carries.
context: [pools.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [no-pool]
  - input: good.yaml
    verdict: pass
    nearMiss: [no-pool]
