version: 1
policy: webhook-deadlock
about: >-
  A new webhook spares its own namespace, as the one in the cluster does, and each gates the pods of
  the other.
context: [cluster.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [cycle]
  - input: good.yaml
    verdict: pass
    nearMiss: [cycle]
