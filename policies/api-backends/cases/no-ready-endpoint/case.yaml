version: 1
policy: api-backends
about: >-
  The webhook's Service is there, and no ready pod stands behind it.
with: [../common/webhook.yaml, ../common/service.yaml]
checks:
  - input: bad.yaml
    codes: [no-ready-endpoint]
    files: {verdict: pass}
    audit: {verdict: deny}
  - input: good.yaml
    nearMiss: [no-ready-endpoint]
    audit: {verdict: pass}
  - input: other-port.yaml
    codes: [no-ready-endpoint]
    audit: {verdict: deny}
  - input: ../common/web.yaml
    codes: [no-ready-endpoint]
    audit: {verdict: deny}
  - input: shutting-down.yaml
    nearMiss: [no-ready-endpoint]
    audit: {verdict: pass}
  - input: no-conditions.yaml
    nearMiss: [no-ready-endpoint]
    audit: {verdict: pass}
  - input: bad.yaml
    nearMiss: [no-ready-endpoint]
    audit: {verdict: pass}
    failLookups: [EndpointSlice]
