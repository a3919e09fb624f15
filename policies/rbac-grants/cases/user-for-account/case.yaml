version: 1
policy: rbac-grants
about: >-
  A User with the bare name of a ServiceAccount is someone else.
with: [../common/agent.yaml, ../common/role.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [user-for-account]}
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [user-for-account]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
  - input: full-name.yaml
    files: {verdict: pass}
    nearMiss: [user-for-account]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
  - input: both-kinds.yaml
    files: {verdict: pass}
    nearMiss: [user-for-account]
