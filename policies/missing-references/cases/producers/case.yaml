version: 1
policy: missing-references
about: >-
  A Secret that a controller will make is not missing, even beside an unused one with a similar
  name.
with: [similar.yaml]
checks:
  - input: web.yaml
    codes: [missing-config]
    files: {verdict: warn}
  - input: web.yaml
    with: [similar.yaml, certificate.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, ingress.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, external-secret.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, external-target.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, cluster-external-secret.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, sealed-secret.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, provider-class.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, bundle.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, serving-cert.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, hook-job.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, unknown-resource.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: slip.yaml
    with: [stock.yaml]
    codes: [missing-config]
    files: {verdict: warn}
  - input: slip.yaml
    with: [unknown-resource.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: slip.yaml
    with: [mention.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: slip.yaml
    with: [release.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: shared.yaml
    with: []
    codes: [missing-config]
    files: {verdict: warn}
  - input: shared.yaml
    with: []
    settings:
      producers:
        - {group: db.example.com, kind: Database, makes: Secret, field: spec.writeTo, anyNamespace: true}
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, one-password.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, encrypted-names.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: web.yaml
    with: [similar.yaml, vault.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
