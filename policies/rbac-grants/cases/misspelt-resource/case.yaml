version: 1
policy: rbac-grants
about: >-
  A rule matches the lower-case plural only, so a singular grants nothing.
with: [../common/bound.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [misspelt-resource]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
  - input: good.yaml
    verdict: pass
    nearMiss: [misspelt-resource]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
  - input: spellings.yaml
    verdict: warn
    codes: [misspelt-resource]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: services, allowed: false}
      - access: {serviceAccount: agent, verb: list, resource: configmaps, allowed: false}
      - access: {serviceAccount: agent, verb: list, resource: serviceaccounts, allowed: false}
      - access: {serviceAccount: agent, verb: list, resource: endpoints, allowed: false}
      - access: {serviceAccount: agent, verb: get, resource: pods, subresource: log, allowed: false}
      - access: {serviceAccount: agent, verb: create, resource: pods, subresource: exec, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: apps, resource: deployments, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: batch, resource: jobs, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: networkpolicies, allowed: false}
  - input: respelt.yaml
    verdict: pass
    nearMiss: [misspelt-resource]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: services, allowed: true}
      - access: {serviceAccount: agent, verb: list, resource: configmaps, allowed: true}
      - access: {serviceAccount: agent, verb: list, resource: serviceaccounts, allowed: true}
      - access: {serviceAccount: agent, verb: list, resource: endpoints, allowed: true}
      - access: {serviceAccount: agent, verb: get, resource: pods, subresource: log, allowed: true}
      - access: {serviceAccount: agent, verb: create, resource: pods, subresource: exec, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: apps, resource: deployments, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: batch, resource: jobs, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: networkpolicies, allowed: true}
  - input: both-spellings.yaml
    verdict: pass
    nearMiss: [misspelt-resource]
  - input: invented.yaml
    with: []
    verdict: pass
    nearMiss: [misspelt-resource]
  - input: custom.yaml
    with: [../common/crds.yaml]
    verdict: pass
    files: {verdict: warn, codes: [misspelt-resource]}
  - input: sibling.yaml
    with: [../common/crds.yaml]
    verdict: pass
    nearMiss: [misspelt-resource]
