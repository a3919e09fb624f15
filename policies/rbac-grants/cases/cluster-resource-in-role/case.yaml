version: 1
policy: rbac-grants
about: >-
  Nodes are in no namespace, so a grant within a namespace never applies to them.
with: [../common/agent.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [cluster-resource-in-role]}
    audit: {verdict: warn, codes: [cluster-resource-in-role]}
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: nodes, clusterWide: true, allowed: false}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: nodes, clusterWide: true, allowed: true}
  - input: list-namespaces.yaml
    with: [../common/bound.yaml]
    codes: [cluster-resource-in-role]
    files: {verdict: warn}
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: namespaces, clusterWide: true, allowed: false}
      - access: {serviceAccount: agent, verb: list, resource: persistentvolumes, clusterWide: true, allowed: false}
  - input: list-cluster-wide.yaml
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: namespaces, clusterWide: true, allowed: true}
      - access: {serviceAccount: agent, verb: list, resource: persistentvolumes, clusterWide: true, allowed: true}
  - input: work-in-a-namespace.yaml
    with: [../common/bound.yaml]
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: namespaces, allowed: true}
      - access: {serviceAccount: agent, verb: bind, group: rbac.authorization.k8s.io, resource: clusterroles, name: view, allowed: true}
  - input: bad.yaml
    with: [../common/agent.yaml, cluster-wide-too.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
    controlPlane:
      - access: {serviceAccount: agent, verb: list, resource: nodes, clusterWide: true, allowed: true}
  - input: bad.yaml
    with: [../common/agent.yaml, unseen-role.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
  - input: bad.yaml
    with: [../common/agent.yaml, auth-delegator.yaml]
    verdict: pass
    files: {verdict: warn, codes: [cluster-resource-in-role]}
  - input: cluster-role-in-role-binding.yaml
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
  - input: custom.yaml
    with: [../common/crds.yaml]
    codes: [cluster-resource-in-role]
    files: {verdict: warn}
  - input: custom.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role]
