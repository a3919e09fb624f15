version: 1
policy: disruption-budgets
about: >-
  A chart tested a value that was unset, and wrote a budget with neither number. It looks as if it
  demanded nothing, and allows no eviction.
with: [../common/web.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [no-number]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web, refused: "needs 0 healthy pods and has 3"}
  - input: good.yaml
    verdict: pass
    nearMiss: [no-number]
    controlPlane:
      - pods: {selector: app=web, ready: 3}
      - eviction: {selector: app=web}
  - input: null-number.yaml
    with: []
    verdict: deny
    codes: [no-number]
  - input: bad.yaml
    old: bad.yaml
    verdict: warn
    codes: [no-number]
  - input: bad.yaml
    with: [agent.yaml]
    verdict: deny
    codes: [no-number]
    files: {verdict: pass}
  - input: min-available-zero.yaml
    verdict: pass
    nearMiss: [no-number]
  - input: no-selector.yaml
    verdict: pass
    nearMiss: [no-number]
  - input: empty-in-v1beta1.yaml
    verdict: pass
    nearMiss: [no-number]
  - input: placeholder.yaml
    verdict: pass
    nearMiss: [no-number]
