version: 1
policy: api-backends
about: >-
  An uninstall took the Service away and left what calls it, or the reference names the wrong
  namespace.
checks:
  - input: bad.yaml
    codes: [missing-service]
    files: {verdict: warn}
    with: [../common/service.yaml]
  - input: good.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    with: [../common/service.yaml]
  - input: left-behind.yaml
    codes: [missing-service]
    files: {verdict: pass}
    audit: {verdict: deny}
    with: [../common/web.yaml]
    controlPlane:
      - event: {reason: FailedCreate, message: 'service "guard" not found'}
      - pods: {selector: app=web, ready: 0}
  - input: ../common/web.yaml
    nearMiss: [missing-service]
    audit: {verdict: pass}
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: fail-open.yaml
    codes: [missing-service]
    audit: {verdict: warn}
  - input: slip.yaml
    codes: [missing-service]
    files: {verdict: warn}
    with: [../common/service.yaml]
  - input: api.yaml
    codes: [missing-service]
    files: {verdict: pass}
    audit: {verdict: deny}
    controlPlane:
      - condition:
          object: APIService/v1.reports.example.com
          type: Available
          status: "False"
          reason: ServiceNotFound
  - input: api-elsewhere.yaml
    codes: [missing-service]
    files: {verdict: warn}
    with: [../common/service.yaml]
  - input: local-api.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: no-rules.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: url.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: aggregated.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: placeholder.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    with: [../common/service.yaml]
  - input: bad.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    with: [service-without-namespace.yaml]
  - input: ../common/webhook.yaml
    nearMiss: [missing-service]
    audit: {verdict: pass}
    failLookups: [Service]
  - input: ../common/webhook.yaml
    nearMiss: [missing-service]
    files: {verdict: pass}
    audit: {verdict: pass}
    with: [../common/external-name.yaml]
