version: 1
policy: secret-values
about: >-
  A token was encoded with echo, so it ended in a newline, and every request failed on its header.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [trailing-newline]
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [trailing-newline]
  - input: block.yaml
    files: {verdict: warn}
    codes: [trailing-newline]
  - input: mounted.yaml
    files: {verdict: pass}
    nearMiss: [trailing-newline]
  - input: alone.yaml
    files: {verdict: pass}
    nearMiss: [trailing-newline]
