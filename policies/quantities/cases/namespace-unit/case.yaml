version: 1
policy: quantities
about: >-
  A quota of 8000m is eight bytes, so the namespace admits no pod.
checks:
  - input: bad.yaml
    with: [web.yaml]
    verdict: warn
    codes: [namespace-unit]
    controlPlane:
      - event: {reason: FailedCreate, message: "exceeded quota"}
  - input: good.yaml
    with: [web.yaml]
    verdict: pass
    nearMiss: [namespace-unit]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: limit-ranges.yaml
    verdict: warn
    codes: [namespace-unit]
  - input: stored.yaml
    verdict: warn
    codes: [namespace-unit]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [namespace-unit]
