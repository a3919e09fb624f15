version: 1
policy: volume-binding
about: >-
  A second driver's chart marked its class as the default too, and new claims quietly moved to it.
checks:
  - input: bad.yaml
    with: [claim.yaml]
    codes: [two-default-classes]
    files: {verdict: warn}
    controlPlane:
      - field: {object: PersistentVolumeClaim/data, path: spec.storageClassName, equals: fast}
  - input: good.yaml
    with: [claim.yaml]
    files: {verdict: pass}
    nearMiss: [two-default-classes]
    controlPlane:
      - field: {object: PersistentVolumeClaim/data, path: spec.storageClassName, equals: standard}
  - input: stored.yaml
    codes: [two-default-classes]
    audit: {verdict: warn}
  - input: ingress.yaml
    codes: [two-default-classes]
    files: {verdict: warn}
  - input: one-of-each.yaml
    files: {verdict: pass}
    nearMiss: [two-default-classes]
