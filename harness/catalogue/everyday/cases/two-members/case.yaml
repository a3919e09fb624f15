version: 1
policy: everyday
about: >-
  One write with a fault for each of two members: a probe on a port that the container lacks, and
  as many replicas as the budget needs. The bundle's settings decide which is told, and how.
context: [budget.yaml]
checks:
  - input: deployment.yaml
    verdict: deny
    codes: [unknown-port-name, needs-every-pod]
  - input: deployment.yaml
    settings: {warnOnly: true, pod-startup: {warnOnly: false}}
    verdict: warn
    codes: [unknown-port-name, needs-every-pod]
  - input: deployment.yaml
    settings: {pod-startup: {enabled: false}}
    verdict: warn
    codes: [needs-every-pod]
  - input: deployment.yaml
    settings: {lookups: false}
    verdict: deny
    codes: [unknown-port-name]
  - input: deployment.yaml
    settings: {pod-startup: {enabled: false}, lookups: true}
    failLookups: [PodDisruptionBudget]
    verdict: warn
    codes: [not-checked]
  - input: deployment.yaml
    old: deployment.yaml
    settings: {lookups: false}
    verdict: warn
    codes: [unknown-port-name]
  - input: deployment.yaml
    old: deployment.yaml
    settings: {lookups: false, strict: true}
    verdict: deny
    codes: [unknown-port-name]
