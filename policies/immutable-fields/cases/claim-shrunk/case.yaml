version: 1
policy: immutable-fields
about: >-
  A chart's default went from 10Gi to 10G, which is less.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [claim-shrunk]
    controlPlane:
      - refused: field can not be less than
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [claim-shrunk]
    controlPlane:
      - field: {object: PersistentVolumeClaim/data, path: spec.resources.requests.storage, equals: 20Gi}
  - input: same.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [claim-shrunk]
    controlPlane:
      - objects: {kind: PersistentVolumeClaim, name: data, count: 1}
  - input: placeholder.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [claim-shrunk]
  - input: old.yaml
    old: grown-by-hand.yaml
    files: {verdict: deny}
    codes: [claim-shrunk]
  - input: good.yaml
    old: failed-expansion.yaml
    files: {verdict: pass}
    nearMiss: [claim-shrunk]
