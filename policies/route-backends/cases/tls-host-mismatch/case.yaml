version: 1
policy: route-backends
about: >-
  The certificate is ordered for a host that no rule serves, so the rule's host gets the default
  certificate.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [tls-host-mismatch]
  - input: good.yaml
    verdict: pass
    nearMiss: [tls-host-mismatch]
  - input: wildcard-too-shallow.yaml
    verdict: warn
    codes: [tls-host-mismatch]
  - input: wildcard.yaml
    verdict: pass
    nearMiss: [tls-host-mismatch]
  - input: no-annotation.yaml
    verdict: pass
    nearMiss: [tls-host-mismatch]
  - input: no-hosts.yaml
    verdict: pass
    nearMiss: [tls-host-mismatch]
  - input: bad.yaml
    with: [other.yaml]
    verdict: pass
    nearMiss: [tls-host-mismatch]
