version: 1
policy: rbac-grants
about: >-
  A request to create has no name when it is authorized, so the leader cannot make its Lease.
with: [../common/bound.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [create-with-names]}
    controlPlane:
      - access: {serviceAccount: agent, verb: create, group: coordination.k8s.io, resource: leases, allowed: false}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [create-with-names]
    controlPlane:
      - access: {serviceAccount: agent, verb: create, group: coordination.k8s.io, resource: leases, allowed: true}
  - input: lease-with-patch.yaml
    codes: [create-with-names]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - access: {serviceAccount: agent, verb: create, group: coordination.k8s.io, resource: leases, allowed: false}
  - input: config-map.yaml
    codes: [create-with-names]
    files: {verdict: warn}
  - input: only-create.yaml
    codes: [create-with-names]
    files: {verdict: warn}
  - input: bad.yaml
    with: [../common/bound.yaml, lease.yaml]
    verdict: pass
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [create-with-names]
  - input: server-side-apply.yaml
    files: {verdict: pass}
    nearMiss: [create-with-names]
    controlPlane:
      - access: {serviceAccount: agent, verb: create, resource: configmaps, name: state, allowed: true}
      - access: {serviceAccount: agent, verb: patch, resource: configmaps, name: state, allowed: true}
  - input: named-requests.yaml
    files: {verdict: pass}
    nearMiss: [create-with-names]
    controlPlane:
      - access: {serviceAccount: agent, verb: create, resource: pods, subresource: exec, name: web-0, allowed: true}
      - access: {serviceAccount: agent, verb: watch, resource: configmaps, name: state, allowed: true}
  - input: secret.yaml
    codes: [create-with-names]
    files: {verdict: warn}
    audit: {verdict: pass}
