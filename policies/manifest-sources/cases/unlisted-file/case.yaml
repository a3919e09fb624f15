version: 1
policy: manifest-sources
about: >-
  A new ConfigMap was committed beside its pod, and not added to the kustomization.
checks:
  - input: bad
    files: {verdict: warn}
    codes: [unlisted-file]
  - input: good
    files: {verdict: pass}
    nearMiss: [unlisted-file]
  - input: unused
    files: {verdict: pass}
    nearMiss: [unlisted-file]
  - input: optional
    files: {verdict: pass}
    nearMiss: [unlisted-file]
  - input: sample
    files: {verdict: pass}
    nearMiss: [unlisted-file]
  - input: generated
    files: {verdict: pass}
    nearMiss: [unlisted-file]
  - input: commented-out
    files: {verdict: pass}
    nearMiss: [unlisted-file]
