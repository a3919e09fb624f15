version: 1
policy: owner-references
about: >-
  An export was applied to another cluster, where the owner got a new uid, and its dependents were
  deleted.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [owner-not-found]
    controlPlane:
      - objects: {kind: ConfigMap, name: copy, count: 0}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [owner-not-found]
    controlPlane:
      - objects: {kind: ConfigMap, name: copy, count: 1}
  - input: other-uid.yaml
    files: {verdict: warn}
    audit: {verdict: warn}
    codes: [owner-not-found]
  - input: alone.yaml
    files: {verdict: pass}
    nearMiss: [owner-not-found]
  - input: alone.yaml
    audit: {verdict: warn}
    codes: [owner-not-found]
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [owner-not-found]
  - input: secret-owner.yaml
    audit: {verdict: pass}
    nearMiss: [owner-not-found]
  - input: unserved-kind.yaml
    audit: {verdict: pass}
    nearMiss: [owner-not-found]
  - input: pod.yaml
    audit: {verdict: pass}
    nearMiss: [owner-not-found]
  - input: terminating.yaml
    audit: {verdict: pass}
    nearMiss: [owner-not-found]
