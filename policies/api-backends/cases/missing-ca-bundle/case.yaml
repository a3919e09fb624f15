version: 1
policy: api-backends
about: >-
  Whatever should have injected the caBundle has not done so.
context: [../common/service.yaml, ../common/endpoints.yaml]
checks:
  - input: bad.yaml
    codes: [missing-ca-bundle]
    files: {verdict: pass}
    audit: {verdict: deny}
  - input: good.yaml
    nearMiss: [missing-ca-bundle]
    audit: {verdict: pass}
  - input: ../missing-service/good.yaml
    codes: [missing-ca-bundle]
    files: {verdict: pass}
    audit: {verdict: warn}
  - input: ../missing-service/api.yaml
    nearMiss: [missing-ca-bundle]
    audit: {verdict: pass}
  - input: ../missing-service/url.yaml
    nearMiss: [missing-ca-bundle]
    audit: {verdict: pass}
