version: 1
policy: kubeletconfig-pools
about: >-
  A stored pool has no earlier version to compare with, so only its status can show that a config
  never reached it.
context: [context.yaml]
checks:
  # Kubewarden's scanner sees every finding as a refusal.
  - input: missed.yaml
    user: ""
    verdict: deny
    codes: [pool-missed]
  - input: missed.yaml
    verdict: warn
    codes: [pool-missed]
  - input: reached.yaml
    user: ""
    verdict: pass
    nearMiss: [pool-missed]
  - input: no-status.yaml
    user: ""
    verdict: pass
    nearMiss: [pool-missed]
