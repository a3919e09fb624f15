version: 1
policy: api-backends
about: >-
  The backend has a ready pod, and the API server's probe fails all the same.
context: [../common/service.yaml, ../common/endpoints.yaml]
checks:
  - input: bad.yaml
    codes: [unavailable-api]
    files: {verdict: pass}
    audit: {verdict: deny}
  - input: good.yaml
    nearMiss: [unavailable-api]
    audit: {verdict: pass}
  - input: good.yaml
    nearMiss: [missing-service]
    audit: {verdict: pass}
    context: []
  - input: bad.yaml
    codes: [missing-service]
    audit: {verdict: deny}
    context: []
