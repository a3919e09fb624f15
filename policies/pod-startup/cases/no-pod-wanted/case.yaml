version: 1
policy: pod-startup
about: Scaling to zero is how people stop a fault, so it is never denied.
checks:
  - input: one-replica.yaml
    verdict: deny
    codes: [invalid-image]
  - input: scaled-to-zero.yaml
    verdict: warn
    codes: [invalid-image]
