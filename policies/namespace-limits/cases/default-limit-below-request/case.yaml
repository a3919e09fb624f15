version: 1
policy: namespace-limits
about: >-
  The container asks for 1Gi and sets no limit, so it is given the default limit of 512Mi and
  every pod is invalid.
with: [limit-range.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [default-limit-below-request]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "must be less than or equal to memory limit of 512Mi"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [default-limit-below-request]
    controlPlane:
      - pods: {selector: "app=web", ready: 2}
  - input: only-limit.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [default-limit-below-request]
    controlPlane:
      - pods: {selector: "app=web", ready: 2}
  - input: bad.yaml
    context: [mutator.yaml]
    verdict: warn
    codes: [default-limit-below-request]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: bad.yaml
    failLookups: [MutatingWebhookConfiguration]
    codes: [default-limit-below-request]
    audit: {verdict: warn}
  - input: bad.yaml
    failLookups: [LimitRange]
    verdict: warn
    codes: [not-checked]
  - input: idle.yaml
    old: bad.yaml
    failLookups: [LimitRange, ResourceQuota]
    verdict: pass
  - input: limit-range.yaml
    with: []
    context: [bad.yaml]
    codes: [default-limit-below-request]
    files: {verdict: warn}
  - input: bad.yaml
    with: [only-max.yaml]
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "must be less than or equal to memory limit of 512Mi"}
