version: 1
policy: rbac-grants
about: >-
  The binding names the ServiceAccount in the default namespace, and the pods use the one in shop.
with: [../common/agent.yaml, ../common/role.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [missing-account]}
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [missing-account]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
  - input: slip.yaml
    codes: [missing-account]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
  - input: prefixed.yaml
    codes: [missing-account]
    files: {verdict: warn}
  - input: cron-job.yaml
    with: [nightly.yaml]
    codes: [missing-account]
    files: {verdict: warn}
  - input: no-namespace.yaml
    files: {verdict: pass}
    nearMiss: [missing-account]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
  - input: both-namespaces.yaml
    files: {verdict: pass}
    nearMiss: [missing-account]
  - input: no-sign.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-account]
  - input: bad.yaml
    with: [../common/role.yaml, unplaced.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [missing-account]
  - input: bad.yaml
    with: [../common/role.yaml, unused.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [missing-account]
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [missing-account]
