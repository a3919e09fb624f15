version: 1
policy: webhook-deadlock
about: >-
  A condition that can be decided is, and one that cannot leaves a warning. A controller creates the
  backend's pods, so sparing the backend's own account is no help.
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
    verdict: deny
    codes: [self-blocking]
  - input: spares-own-account.yaml
    verdict: deny
    codes: [self-blocking]
  - input: spares-own-account.yaml
    context: [no-workload.yaml]
    verdict: warn
    codes: [self-blocking]
  - input: only-service-accounts.yaml
    verdict: warn
    codes: [self-blocking]
  - input: only-default-scheduler.yaml
    verdict: deny
    codes: [self-blocking]
  - input: only-default-scheduler.yaml
    context: [no-workload.yaml, own-scheduler.yaml]
    verdict: warn
    codes: [self-blocking]
  - input: spelt-otherwise.yaml
    verdict: pass
    nearMiss: [self-blocking]
  - input: reads-the-pod.yaml
    verdict: warn
    codes: [self-blocking]
  - input: spares-updates.yaml
    verdict: deny
    codes: [self-blocking]
  - input: spares-creations.yaml
    verdict: pass
    nearMiss: [self-blocking]
