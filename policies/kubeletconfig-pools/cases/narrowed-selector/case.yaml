version: 1
policy: kubeletconfig-pools
about: >-
  An edit of an applied config also narrows its selector from both pools to the workers.
context: [pools.yaml]
checks:
  - input: bad.yaml
    old: old.yaml
    verdict: warn
    codes: [pool-dropped]
  - input: good.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [pool-dropped]
