version: 1
policy: manifest-sources
about: >-
  A file was renamed and its kustomization was not, so Flux stopped applying the folder.
checks:
  - input: bad
    files: {verdict: warn}
    codes: [cannot-render]
  - input: good
    files: {verdict: pass}
    nearMiss: [cannot-render]
  - input: remote-base
    files: {verdict: pass}
    nearMiss: [cannot-render]
  - input: other-repository
    files: {verdict: pass}
    nearMiss: [cannot-render]
  - input: invalid-patch
    files: {verdict: pass}
    nearMiss: [cannot-render]
