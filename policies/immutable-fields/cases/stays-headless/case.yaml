version: 1
policy: immutable-fields
about: >-
  A Service lost `clusterIP: None`. The apply succeeded, and it still had no address.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: warn}
    codes: [stays-headless]
    controlPlane:
      - field: {object: Service/web, path: spec.clusterIP, equals: None}
      - objects: {kind: Service, name: web-balanced, count: 0}
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [stays-headless]
    controlPlane:
      - objects: {kind: Service, name: web-balanced, count: 1}
  - input: balancer.yaml
    old: old.yaml
    files: {verdict: warn}
    codes: [stays-headless]
    controlPlane:
      - refused: may not be set to 'None'
  - input: external-name.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [stays-headless]
