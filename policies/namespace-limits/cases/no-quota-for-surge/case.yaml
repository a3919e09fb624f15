version: 1
policy: namespace-limits
about: >-
  Three replicas fill the quota, and the default strategy stops none of them until a fourth is
  ready.
with: [quota.yaml]
checks:
  - input: bad.yaml
    old: old.yaml
    verdict: warn
    codes: [no-quota-for-surge]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: "exceeded quota"}
      - field: {object: Deployment/web, path: status.updatedReplicas, absent: true}
  - input: good.yaml
    old: old.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [no-quota-for-surge]
    controlPlane:
      - field: {object: Deployment/web, path: status.updatedReplicas, equals: 3}
  - input: blue-green.yaml
    verdict: warn
    codes: [no-quota-for-surge]
    files: {verdict: warn}
    audit: {verdict: warn}
