version: 1
policy: rbac-grants
about: >-
  Ingresses left the extensions group, so a rule that names only that group grants nothing.
with: [../common/bound.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [wrong-group]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: ingresses, allowed: false}
  - input: good.yaml
    verdict: pass
    nearMiss: [wrong-group]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: ingresses, allowed: true}
  - input: spellings.yaml
    verdict: warn
    codes: [wrong-group]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: false}
      - access: {serviceAccount: agent, verb: list, resource: services, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: apps, resource: deployments, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: batch, resource: jobs, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: networkpolicies, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: autoscaling, resource: horizontalpodautoscalers, allowed: false}
      - access: {serviceAccount: agent, verb: list, group: example.com, resource: widgets, allowed: false}
  - input: respelt.yaml
    verdict: pass
    nearMiss: [wrong-group]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
      - access: {serviceAccount: agent, verb: list, resource: services, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: apps, resource: deployments, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: batch, resource: jobs, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: networkpolicies, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: autoscaling, resource: horizontalpodautoscalers, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: example.com, resource: widgets, allowed: true}
  - input: each-has-its-group.yaml
    verdict: pass
    nearMiss: [wrong-group]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: pods, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: apps, resource: deployments, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: networking.k8s.io, resource: ingresses, allowed: true}
      - access: {serviceAccount: agent, verb: list, group: batch, resource: jobs, allowed: true}
  - input: other-projects.yaml
    verdict: pass
    nearMiss: [wrong-group]
  - input: not-served.yaml
    verdict: pass
    nearMiss: [wrong-group]
  - input: custom.yaml
    with: [../common/crds.yaml]
    verdict: pass
    files: {verdict: warn, codes: [wrong-group]}
  - input: invented.yaml
    with: [../common/crds.yaml]
    verdict: pass
    nearMiss: [wrong-group]
  - input: custom.yaml
    with: []
    verdict: pass
    nearMiss: [wrong-group]
  - input: bad.yaml
    with: [../common/bound.yaml, second-role.yaml]
    verdict: warn
    codes: [wrong-group]
    files: {verdict: pass}
  - input: aggregated.yaml
    verdict: pass
    nearMiss: [wrong-group]
  - input: add-on.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [wrong-group]
