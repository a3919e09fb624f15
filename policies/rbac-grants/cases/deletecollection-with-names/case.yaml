version: 1
policy: rbac-grants
about: >-
  A request to delete a collection names no object, so resourceNames never match it.
with: [../common/bound.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [deletecollection-with-names]
    controlPlane:
      - access: {serviceAccount: agent, verb: deletecollection, resource: configmaps, allowed: false}
      - access: {serviceAccount: agent, verb: delete, resource: configmaps, name: cache, allowed: false}
  - input: good.yaml
    verdict: pass
    nearMiss: [deletecollection-with-names]
    controlPlane:
      - access: {serviceAccount: agent, verb: delete, resource: configmaps, name: cache, allowed: true}
  - input: every-verb.yaml
    verdict: pass
    nearMiss: [deletecollection-with-names]
