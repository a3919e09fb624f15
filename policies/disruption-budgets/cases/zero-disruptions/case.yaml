version: 1
policy: disruption-budgets
about: >-
  With maxUnavailable 0 no healthy pod can be evicted, so every drain of its node hangs. It is
  also the documented way to forbid evictions.
with: [../common/web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [zero-disruptions]
    files: {verdict: warn}
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web, refused: "needs 3 healthy pods and has 3"}
  - input: good.yaml
    verdict: pass
    nearMiss: [zero-disruptions]
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web}
  - input: zero-percent.yaml
    verdict: warn
    codes: [zero-disruptions]
  - input: all-percent.yaml
    verdict: warn
    codes: [zero-disruptions]
  - input: always-allow.yaml
    verdict: warn
    codes: [zero-disruptions]
  - input: bad.yaml
    with: []
    verdict: warn
    codes: [zero-disruptions]
    files: {verdict: warn}
    audit: {verdict: pass}
  - input: one-percent.yaml
    with: []
    verdict: pass
    nearMiss: [zero-disruptions]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
      - eviction: {selector: app=web}
  - input: operators.yaml
    verdict: pass
    nearMiss: [zero-disruptions]
  - input: bad.yaml
    with: [idle.yaml]
    verdict: pass
    nearMiss: [zero-disruptions]
  - input: bad.yaml
    with: [agent.yaml]
    verdict: pass
    nearMiss: [zero-disruptions]
  - input: bad.yaml
    with: [job.yaml]
    verdict: pass
    nearMiss: [zero-disruptions]
