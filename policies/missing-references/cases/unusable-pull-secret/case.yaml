version: 1
policy: missing-references
about: >-
  The kubelet passes over a pull Secret of type Opaque without a word, and pulls with no
  credentials.
checks:
  - input: bad.yaml
    codes: [unusable-pull-secret]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
  - input: web.yaml
    with: [opaque.yaml]
    codes: [unusable-pull-secret]
    files: {verdict: warn}
  - input: web.yaml
    with: [no-auths.yaml]
    codes: [unusable-pull-secret]
    files: {verdict: warn}
  - input: web.yaml
    with: [bad-auth.yaml]
    codes: [unusable-pull-secret]
    files: {verdict: warn}
  - input: web.yaml
    with: [good-auth.yaml]
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
  - input: web.yaml
    with: [stub.yaml]
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
  - input: web.yaml
    with: [placeholder.yaml]
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
  - input: web.yaml
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
  - input: opaque.yaml
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
  - input: empty-name.yaml
    files: {verdict: pass}
    nearMiss: [unusable-pull-secret]
