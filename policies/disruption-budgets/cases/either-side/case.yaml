version: 1
policy: disruption-budgets
about: >-
  A fault between a budget and a workload is told to whichever is being written, and a write that
  changes nothing that it rests on makes no look-up.
context: [budget.yaml]
checks:
  - input: two.yaml
    old: three.yaml
    verdict: warn
    codes: [needs-every-pod]
    files: {verdict: warn}
  - input: three.yaml
    old: two.yaml
    verdict: pass
    nearMiss: [needs-every-pod]
  - input: autoscaler.yaml
    context: [budget.yaml, three.yaml]
    verdict: warn
    codes: [needs-every-pod]
    files: {verdict: warn}
  - input: job.yaml
    context: [counting.yaml, three.yaml]
    verdict: warn
    codes: [uncountable-pods]
    files: {verdict: warn}
  - input: three.yaml
    context: [counting.yaml, second.yaml]
    verdict: warn
    codes: [overlap]
    files: {verdict: warn}
  - input: other.yaml
    context: [budget.yaml, two.yaml]
    verdict: pass
    nearMiss: [needs-every-pod]
  - input: elsewhere.yaml
    verdict: pass
    nearMiss: [needs-every-pod]
  - input: two.yaml
    failLookups: [PodDisruptionBudget]
    verdict: warn
    codes: [not-checked]
  - input: two-relabelled.yaml
    old: two.yaml
    failLookups: [PodDisruptionBudget]
    verdict: pass
  - input: idle.yaml
    old: two.yaml
    failLookups: [PodDisruptionBudget]
    verdict: pass
