version: 1
policy: rbac-grants
about: >-
  A star is a wildcard only on its own, so pods/* matches no subresource.
with: [../common/bound.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [partial-wildcard]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: pods, subresource: log, allowed: false}
  - input: good.yaml
    verdict: pass
    nearMiss: [partial-wildcard]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: pods, subresource: log, allowed: true}
  - input: spellings.yaml
    verdict: warn
    codes: [partial-wildcard]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, group: coordination.k8s.io, resource: leases, allowed: false}
      - access: {serviceAccount: agent, verb: list, resource: services, allowed: false}
      - access: {serviceAccount: agent, verb: get, resource: configmaps, name: web-1, allowed: false}
      - access: {serviceAccount: agent, verb: get, group: apps, resource: deployments, name: web, allowed: false}
  - input: respelt.yaml
    verdict: pass
    nearMiss: [partial-wildcard]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, group: coordination.k8s.io, resource: leases, allowed: true}
      - access: {serviceAccount: agent, verb: list, resource: services, allowed: true}
      - access: {serviceAccount: agent, verb: get, resource: configmaps, name: web-1, allowed: true}
      - access: {serviceAccount: agent, verb: get, group: apps, resource: deployments, name: web, allowed: true}
  - input: wildcards.yaml
    verdict: pass
    nearMiss: [partial-wildcard]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, group: apps, resource: deployments, subresource: scale, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: batch, resource: jobs, allowed: true}
      - access: {serviceAccount: agent, verb: get, resource: pods, subresource: log, allowed: true}
  - input: signers.yaml
    with: []
    verdict: pass
    nearMiss: [partial-wildcard]
