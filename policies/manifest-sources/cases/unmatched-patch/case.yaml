version: 1
policy: manifest-sources
about: >-
  An object was renamed, and the patch for it went on matching nothing.
checks:
  - input: bad
    files: {verdict: warn}
    codes: [unmatched-patch]
  - input: good
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: wrong-version
    files: {verdict: warn}
    codes: [unmatched-patch]
  - input: pattern
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: any-of-a-kind
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: name-before-prefix
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: name-after-prefix
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: generated
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: file-to-be-filled
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: outlived
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: wrong-kind
    files: {verdict: warn}
    codes: [unmatched-patch]
  - input: one-of-many
    files: {verdict: pass}
    nearMiss: [unmatched-patch]
  - input: slip-among-many
    files: {verdict: warn}
    codes: [unmatched-patch]
