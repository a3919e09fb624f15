version: 1
policy: secret-values
about: >-
  A certificate was pasted into a folded block, which turned its line breaks into spaces.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [tls-without-pem]
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [tls-without-pem]
  - input: issued.yaml
    files: {verdict: pass}
    nearMiss: [tls-without-pem]
