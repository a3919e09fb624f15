version: 1
policy: pod-startup
about: >-
  An agent on the host's network is told to reach a Service by a name that the node's resolver does
  not know.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [host-network-dns]
  - input: good.yaml
    verdict: pass
    nearMiss: [host-network-dns]
