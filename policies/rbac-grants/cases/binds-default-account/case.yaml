version: 1
policy: rbac-grants
about: >-
  The binding names the default ServiceAccount, and the only workload runs under its own.
with: [../common/agent.yaml, ../common/role.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [binds-default-account]}
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [binds-default-account]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
  - input: bad.yaml
    with: [../common/agent.yaml, ../common/role.yaml, web.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [binds-default-account]
  - input: both-accounts.yaml
    files: {verdict: pass}
    nearMiss: [binds-default-account]
  - input: operands.yaml
    files: {verdict: pass}
    nearMiss: [binds-default-account]
  - input: pipelines.yaml
    with: [../common/agent.yaml, ../common/role.yaml, own-binding.yaml]
    files: {verdict: pass}
    nearMiss: [binds-default-account]
