version: 1
policy: disruption-budgets
about: >-
  Whenever the autoscaler rests at its minimum of two, the budget needs both pods and drains hang.
with: [web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [needs-every-pod]
    files: {verdict: warn}
    controlPlane:
      - pods: {selector: app=web, ready: 2}
      - eviction: {selector: app=web, refused: "needs 2 healthy pods and has 2"}
  - input: good.yaml
    verdict: pass
    nearMiss: [needs-every-pod]
    controlPlane:
      - pods: {selector: app=web, ready: 2}
      - eviction: {selector: app=web}
  - input: higher-minimum.yaml
    verdict: pass
    nearMiss: [needs-every-pod]
  - input: scales-down.yaml
    with: []
    verdict: warn
    codes: [needs-every-pod]
    files: {verdict: warn}
  - input: scales-another-kind.yaml
    with: []
    verdict: pass
    nearMiss: [needs-every-pod]
  - input: keda-too-low.yaml
    codes: [needs-every-pod]
    files: {verdict: warn}
  - input: keda.yaml
    files: {verdict: pass}
    nearMiss: [needs-every-pod]
