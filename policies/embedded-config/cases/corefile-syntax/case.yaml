version: 1
policy: embedded-config
about: >-
  A server block was pasted inside another, which running pods survive and new pods do not.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [corefile-syntax]
    audit: {verdict: deny}
  - input: good.yaml
    verdict: pass
    nearMiss: [corefile-syntax]
  - input: unclosed.yaml
    verdict: deny
    codes: [corefile-syntax]
  - input: unclosed-plugin.yaml
    verdict: deny
    codes: [corefile-syntax]
  - input: one-line.yaml
    verdict: deny
    codes: [corefile-syntax]
  - input: address.yaml
    verdict: deny
    codes: [corefile-syntax]
  - input: other-name.yaml
    verdict: warn
    codes: [corefile-syntax]
  - input: unclosed.yaml
    old: bad.yaml
    verdict: deny
    codes: [corefile-syntax]
  - input: moved.yaml
    old: bad.yaml
    verdict: warn
    codes: [corefile-syntax]
  - input: stray-brace.yaml
    verdict: pass
    nearMiss: [corefile-syntax]
  - input: unknown-plugin.yaml
    verdict: pass
    nearMiss: [corefile-syntax]
  - input: imports.yaml
    verdict: pass
    nearMiss: [corefile-syntax]
