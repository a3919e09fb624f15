version: 1
policy: disruption-budgets
about: >-
  A pod that two budgets select cannot be evicted at all, however generous both are.
with: [web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [overlap]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web, refused: "more than one PodDisruptionBudget"}
  - input: good.yaml
    verdict: pass
    nearMiss: [overlap]
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web}
  - input: catch-all.yaml
    verdict: warn
    codes: [overlap]
    files: {verdict: deny}
  - input: equal-selectors.yaml
    with: []
    verdict: warn
    codes: [overlap]
    files: {verdict: deny}
    audit: {verdict: warn}
  - input: good.yaml
    context: [second.yaml]
    verdict: warn
    codes: [overlap]
    files: {verdict: warn}
  - input: bad.yaml
    old: bad.yaml
    verdict: warn
    codes: [overlap]
    files: {verdict: warn}
  - input: bad.yaml
    old: good.yaml
    verdict: warn
    codes: [overlap]
    files: {verdict: deny}
  - input: no-shared-pod.yaml
    verdict: pass
    nearMiss: [overlap]
  - input: no-selector.yaml
    verdict: pass
    nearMiss: [overlap]
  - input: being-deleted.yaml
    verdict: pass
    nearMiss: [overlap]
  - input: operators.yaml
    verdict: pass
    nearMiss: [overlap]
  - input: other-namespace.yaml
    files: {verdict: pass}
    nearMiss: [overlap]
  - input: equal-selectors.yaml
    with: [idle.yaml]
    verdict: pass
    nearMiss: [overlap]
  - input: equal-selectors.yaml
    with: [agent.yaml]
    files: {verdict: pass}
    nearMiss: [overlap]
  - input: by-pod-index.yaml
    with: []
    verdict: pass
    nearMiss: [overlap]
