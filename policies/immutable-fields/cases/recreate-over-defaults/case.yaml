version: 1
policy: immutable-fields
about: >-
  A Deployment was switched to Recreate, and server-side apply kept the rollingUpdate that nobody
  had written.
checks:
  - input: bad.yaml
    old: old.yaml
    apply: server
    files: {verdict: warn}
    codes: [recreate-over-defaults]
    controlPlane:
      - refused: may not be specified when strategy
  - input: null.yaml
    old: old.yaml
    apply: server
    files: {verdict: warn}
    codes: [recreate-over-defaults]
    controlPlane:
      - refused: may not be specified when strategy
  - input: bad.yaml
    old: stated.yaml
    apply: server
    files: {verdict: pass}
    nearMiss: [recreate-over-defaults]
    controlPlane:
      - field: {object: Deployment/web, path: spec.strategy.type, equals: Recreate}
  - input: bad.yaml
    old: server-side.yaml
    files: {verdict: deny}
    codes: [recreate-over-defaults]
  - input: bad.yaml
    old: client-side.yaml
    files: {verdict: pass}
    nearMiss: [recreate-over-defaults]
  - input: bad.yaml
    old: patched.yaml
    files: {verdict: pass}
    nearMiss: [recreate-over-defaults]
