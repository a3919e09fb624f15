version: 1
policy: manifest-sources
about: >-
  An images entry kept the image's old name, so a new tag was never applied.
checks:
  - input: bad
    files: {verdict: warn}
    codes: [unmatched-image]
  - input: good
    files: {verdict: pass}
    nearMiss: [unmatched-image]
  - input: renamed-by-base
    files: {verdict: warn}
    codes: [unmatched-image]
  - input: new-name-of-base
    files: {verdict: pass}
    nearMiss: [unmatched-image]
  - input: from-patch
    files: {verdict: pass}
    nearMiss: [unmatched-image]
  - input: remote-base
    files: {verdict: pass}
    nearMiss: [unmatched-image]
  - input: shared-component
    files: {verdict: pass}
    nearMiss: [unmatched-image]
  - input: only-entry
    files: {verdict: warn}
    codes: [unmatched-image]
  - input: copied-list
    files: {verdict: pass}
    nearMiss: [unmatched-image]
  - input: copied-list-with-old-name
    files: {verdict: warn}
    codes: [unmatched-image]
