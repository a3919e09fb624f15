version: 1
policy: kubeletconfig-pools
about: >-
  Taking a label off a pool, or narrowing a selector, leaves the generated MachineConfig behind.
checks:
  - input: unlabelled.yaml
    old: pools.yaml
    context: [applied.yaml]
    verdict: warn
    codes: [pool-dropped]
  - input: narrowed.yaml
    old: applied.yaml
    context: [pools.yaml]
    verdict: warn
    codes: [pool-dropped]
  # The config never reached this pool.
  - input: unlabelled.yaml
    old: pools.yaml
    context: [workers-only.yaml]
    verdict: pass
    nearMiss: [pool-dropped]
  # The remedy for a missed pool selects the same pools.
  - input: nudged.yaml
    old: applied.yaml
    context: [pools.yaml]
    verdict: pass
    nearMiss: [pool-dropped]
