version: 1
policy: owner-references
about: >-
  An operator made a ClusterRole for each site, owned by the site. The roles were never collected.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    audit: {verdict: warn}
    codes: [namespaced-owner]
    controlPlane:
      - event: {reason: OwnerRefInvalidNamespace, message: does not exist in namespace ""}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [namespaced-owner]
    controlPlane:
      - objects: {kind: Role, name: site-reader, count: 1}
  - input: unknown-scope.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [namespaced-owner]
  - input: defined.yaml
    files: {verdict: warn}
    audit: {verdict: warn}
    codes: [namespaced-owner]
  - input: cluster-owner.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [namespaced-owner]
  - input: stored-owner.yaml
    files: {verdict: warn}
    audit: {verdict: warn}
    codes: [namespaced-owner]
  - input: custom-dependent.yaml
    files: {verdict: warn}
    audit: {verdict: warn}
    codes: [namespaced-owner]
