version: 1
policy: webhook-deadlock
about: >-
  A webhook means to spare kube-system by the label "name", which no namespace has unless someone
  sets it.
context: [cluster.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [ineffective-exclusion]
  - input: good.yaml
    verdict: pass
    nearMiss: [ineffective-exclusion]
