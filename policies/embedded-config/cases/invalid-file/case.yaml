version: 1
policy: embedded-config
about: >-
  A key in a configuration file lacks its colon. The API server sees only a string.
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [invalid-file]}
    audit: {verdict: warn, codes: [invalid-file]}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [invalid-file]
  - input: formats.yaml
    codes: [invalid-file]
    files: {verdict: warn}
  - input: secret.yaml
    codes: [invalid-file]
    files: {verdict: warn}
  - input: binary.yaml
    codes: [invalid-file]
    files: {verdict: warn}
  - input: templates.yaml
    files: {verdict: pass}
    nearMiss: [invalid-file]
  - input: comments.yaml
    files: {verdict: pass}
    nearMiss: [invalid-file]
  - input: other-names.yaml
    files: {verdict: pass}
    nearMiss: [invalid-file]
