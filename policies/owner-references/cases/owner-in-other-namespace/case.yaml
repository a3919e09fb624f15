version: 1
policy: owner-references
about: >-
  An object was copied to another namespace with its owner reference, and was gone a second later.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    audit: {verdict: deny}
    codes: [owner-in-other-namespace]
    controlPlane:
      - objects: {kind: ConfigMap, name: copy, namespace: staging, count: 0}
      - event: {reason: OwnerRefInvalidNamespace, message: does not exist in namespace}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [owner-in-other-namespace]
    controlPlane:
      - objects: {kind: ConfigMap, name: copy, namespace: staging, count: 1}
  - input: same-namespace.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [owner-in-other-namespace]
  - input: one-good-owner.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [owner-in-other-namespace]
    controlPlane:
      - objects: {kind: ConfigMap, name: copy, namespace: staging, count: 1}
  - input: cluster-owner.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [owner-in-other-namespace]
  - input: unserved-version.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [owner-in-other-namespace]
  - input: no-namespace.yaml
    files: {verdict: pass}
    nearMiss: [owner-in-other-namespace]
  - input: custom-owner.yaml
    files: {verdict: deny}
    audit: {verdict: deny}
    codes: [owner-in-other-namespace]
  - input: unknown-scope.yaml
    files: {verdict: warn}
    codes: [owner-in-other-namespace]
  - input: two-files
    files: {verdict: warn}
    codes: [owner-in-other-namespace]
