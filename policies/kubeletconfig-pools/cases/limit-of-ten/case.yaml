version: 1
policy: kubeletconfig-pools
about: >-
  Suffixes end at 9 and are never reused below the highest, so one surviving config can fill a
  pool.
checks:
  - input: new.yaml
    context: [pools.yaml, ninth.yaml]
    verdict: deny
    codes: [too-many-configs]
    files: {verdict: warn}
  - input: new.yaml
    context: [pools.yaml, eighth.yaml]
    verdict: pass
    nearMiss: [too-many-configs]
  # The limit is per pool, and per kind.
  - input: other-pool.yaml
    context: [pools.yaml, ninth.yaml]
    verdict: pass
    nearMiss: [too-many-configs]
  # A config that has its suffix keeps it.
  - input: eighth.yaml
    context: [pools.yaml, ninth.yaml]
    verdict: pass
    nearMiss: [too-many-configs]
  # A count alone is no proof.
  - input: new.yaml
    context: [pools.yaml, ten.yaml]
    verdict: warn
    codes: [too-many-configs]
