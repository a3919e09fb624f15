version: 1
policy: immutable-fields
about: >-
  A manifest leaves out a label that the stored selector has. Whether an apply removes it depends on
  what was applied before.
checks:
  - input: web.yaml
    old: applied-with-label.yaml
    files: {verdict: deny}
    codes: [selector-changed]
  - input: web.yaml
    old: server-side.yaml
    files: {verdict: deny}
    codes: [selector-changed]
  - input: web.yaml
    old: helm.yaml
    files: {verdict: deny}
    codes: [selector-changed]
  - input: web.yaml
    old: created.yaml
    files: {verdict: warn}
    codes: [selector-changed]
  - input: web.yaml
    old: applied-without-label.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
  - input: web.yaml
    old: terminating.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
