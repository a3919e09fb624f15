version: 1
policy: kubeletconfig-pools
about: >-
  Each KubeletConfig writes the whole kubelet.conf, so the later of two on a pool discards the
  earlier's settings. The log level and the reserved sizes have files of their own.
context: [pools.yaml, first.yaml]
checks:
  - input: second.yaml
    verdict: warn
    codes: [settings-discarded]
  # Even a config that sets nothing in kubelet.conf writes it.
  - input: auto-sizing.yaml
    verdict: warn
    codes: [settings-discarded]
  - input: superset.yaml
    verdict: pass
    nearMiss: [settings-discarded]
  - input: other-pool.yaml
    verdict: pass
    nearMiss: [settings-discarded]
  # The last created wins, not the last edited.
  - input: first-edited.yaml
    old: first.yaml
    context: [pools.yaml, stored-superset.yaml]
    verdict: warn
    codes: [settings-discarded]
  # Zero values in a generated config are no settings.
  - input: superset.yaml
    context: [pools.yaml, first.yaml, stored-generated.yaml]
    verdict: pass
    nearMiss: [settings-discarded]
  # In files the order is unknown: a pair is reported if either order loses something.
  - input: repository.yaml
    context: [pools.yaml]
    verdict: warn
    codes: [settings-discarded]
  - input: harmless-pair.yaml
    context: [pools.yaml]
    verdict: pass
    nearMiss: [settings-discarded]
