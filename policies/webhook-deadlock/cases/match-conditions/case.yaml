version: 1
policy: webhook-deadlock
about: >-
  A condition that can be decided is; one that cannot, or that rests on who asks, leaves a warning.
context: [cluster.yaml]
checks:
  - input: spares-itself.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: spares-controllers.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: spares-leases.yaml
    verdict: deny
    codes: [self-blocking]
  - input: spares-nodes.yaml
    verdict: warn
    codes: [self-blocking]
  - input: reads-the-pod.yaml
    verdict: warn
    codes: [self-blocking]
  - input: spares-updates.yaml
    verdict: deny
    codes: [self-blocking]
  - input: spares-creations.yaml
    verdict: pass
    nearMiss: [self-blocking]
