version: 1
policy: namespace-limits
about: >-
  A quota on requests makes them compulsory for every container, and the init container has none.
with: [quota.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [quota-needs-resources]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "must specify requests.cpu for: migrate"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [quota-needs-resources]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: bad.yaml
    with: [quota.yaml, limit-range.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [quota-needs-resources]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: pod-level.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [quota-needs-resources]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: no-resources.yaml
    with: [scoped-quota.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [quota-needs-resources]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: bad.yaml
    with: [scoped-quota.yaml]
    verdict: warn
    codes: [quota-needs-resources]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "must specify requests.cpu for: migrate"}
