version: 1
policy: immutable-fields
about: >-
  A stored Job has defaults, generated labels and what a mutator added. None of that is a change.
checks:
  - input: same.yaml
    old: applied.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: same.yaml
    old: mirrored.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: same.yaml
    old: server-side.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: same.yaml
    old: helm.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
  - input: new-image.yaml
    old: helm.yaml
    files: {verdict: deny}
    codes: [job-changed]
  - input: new-image.yaml
    old: with-ttl.yaml
    files: {verdict: warn}
    codes: [job-changed]
  - input: no-env.yaml
    old: applied.yaml
    files: {verdict: deny}
    codes: [job-changed]
  - input: no-env.yaml
    old: server-side.yaml
    files: {verdict: deny}
    codes: [job-changed]
  # Nothing tells this variable from an injected one.
  - input: no-env.yaml
    old: helm.yaml
    files: {verdict: pass}
    nearMiss: [job-changed]
