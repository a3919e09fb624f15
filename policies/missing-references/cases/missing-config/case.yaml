version: 1
policy: missing-references
about: >-
  A volume names a ConfigMap that nothing creates, so the pod stays in ContainerCreating.
with: [settings.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [missing-config]}
    audit: {verdict: warn, codes: [missing-config]}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-config]
  - input: bad.yaml
    with: []
    codes: [missing-config]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
  - input: bad.yaml
    with: [settings.yaml, user.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: slip.yaml
    codes: [missing-config]
    files: {verdict: warn}
    audit: {verdict: pass, codes: []}
  - input: slip-of-product.yaml
    codes: [missing-config]
    files: {verdict: warn}
  - input: other-kind.yaml
    codes: [missing-config]
    files: {verdict: warn}
  - input: other-namespace.yaml
    codes: [missing-config]
    files: {verdict: warn}
  - input: own-prefix.yaml
    codes: [missing-config]
    files: {verdict: warn}
  - input: pull-secret.yaml
    codes: [missing-config]
    files: {verdict: warn}
  - input: by-hand.yaml
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: sibling.yaml
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: assumed-namespace.yaml
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: optional.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-config]
  - input: unmounted.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-config]
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: bad.yaml
    with: [settings.yaml, templated.yaml]
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: provided.yaml
    files: {verdict: pass}
    nearMiss: [missing-config]
  - input: finished.yaml
    audit: {verdict: pass}
    nearMiss: [missing-config]
  - input: stopped.yaml
    audit: {verdict: pass}
    nearMiss: [missing-config]
