version: 1
policy: webhook-deadlock
about: >-
  A renewal waits for the sum of the mutating timeouts and the largest validating one, and gives up
  at 5 s. One that is too slow alone is blamed alone.
context: [cluster.yaml]
checks:
  - input: one-and-three.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: two-and-three.yaml
    verdict: warn
    codes: [lease-timeout]
  - input: both-validating.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: both-mutating.yaml
    verdict: warn
    codes: [lease-timeout]
  - input: five-alone.yaml
    verdict: warn
    codes: [lease-timeout]
  - input: spares-leases.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: policy-and-its-webhook.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: policy-and-its-renamed-webhook.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: brief-with-a-policy.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: policy-and-anothers-webhook.yaml
    verdict: warn
    codes: [lease-timeout]
