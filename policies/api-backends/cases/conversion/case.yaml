version: 1
policy: api-backends
about: >-
  A conversion webhook is needed only while more than one version is served or stored.
checks:
  - input: left-behind.yaml
    codes: [missing-service]
    files: {verdict: pass}
    audit: {verdict: deny}
    with: [widget.yaml]
    controlPlane:
      - refused: 'service "guard" not found'
  - input: one-version.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    audit: {verdict: pass}
    with: [widget.yaml]
    controlPlane:
      - objects: {kind: Widget, count: 1}
  - input: scaffold.yaml
    codes: [missing-service]
    files: {verdict: warn}
  - input: stored-as-preferred.yaml
    codes: [missing-service]
    audit: {verdict: warn}
  - input: still-stored.yaml
    codes: [missing-service]
    audit: {verdict: deny}
  - input: retired-version.yaml
    nearMiss: [missing-service]
    audit: {verdict: pass}
  - input: patch.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
