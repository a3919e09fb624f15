version: 1
policy: namespace-limits
about: >-
  The pod has resources of its own, and a LimitRange still gives its container defaults that are
  larger.
with: [limit-range.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [default-over-pod-resources]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "must be less than or equal to pod limits of 256Mi"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [default-over-pod-resources]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: low-request.yaml
    verdict: warn
    codes: [default-over-pod-resources]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "must be greater than or equal to aggregate container requests of 128Mi"}
