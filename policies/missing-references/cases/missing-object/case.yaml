version: 1
policy: missing-references
about: >-
  A HelmRelease's sourceRef is one letter off the name of its HelmRepository.
with: [repository.yaml]
checks:
  - input: bad.yaml
    codes: [missing-object]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-object]
  - input: source-namespace.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: source-kind.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: depends-on.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: issuer-kind.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: issuer-annotation.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: store-kind.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: project.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: account-pull-secret.yaml
    codes: [missing-object]
    files: {verdict: warn}
  - input: in-house.yaml
    settings:
      references:
        - {group: db.example.com, kind: Database, field: spec.backup.secretName, to: Secret}
    codes: [missing-object]
    files: {verdict: warn}
  - input: in-house.yaml
    files: {verdict: pass}
    nearMiss: [missing-object]
  - input: project-elsewhere.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-object]
  - input: other-issuer-group.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-object]
  - input: suspended.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-object]
  - input: optional-values.yaml
    audit: {verdict: pass}
    nearMiss: [missing-object]
  - input: bad.yaml
    with: []
    codes: [missing-object]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
