version: 1
policy: route-backends
about: >-
  An Ingress names a Service by another name than it has, so every request gets a 503.
with: [service.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [missing-service]}
    audit: {verdict: warn, codes: [missing-service]}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-service]
  - input: bad.yaml
    with: []
    codes: [missing-service]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
  - input: other-namespace.yaml
    with: []
    codes: [missing-service]
    files: {verdict: warn}
  - input: http-route.yaml
    codes: [missing-service]
    files: {verdict: warn}
  - input: copied-host.yaml
    codes: [missing-service]
    files: {verdict: warn}
  - input: openshift.yaml
    codes: [missing-service]
    files: {verdict: warn}
  - input: bad.yaml
    with: [service.yaml, other-route.yaml]
    files: {verdict: pass}
    nearMiss: [missing-service]
  - input: outside-host.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-service]
  - input: service-entry.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-service]
  - input: resource.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-service]
  - input: action.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-service]
  - input: bad.yaml
    with: [service.yaml, canary.yaml]
    files: {verdict: pass}
    nearMiss: [missing-service]
  - input: bad.yaml
    with: [service.yaml, release.yaml]
    files: {verdict: pass}
    nearMiss: [missing-service]
  - input: exported.yaml
    with: []
    codes: [missing-service]
    files: {verdict: warn}
  - input: exported.yaml
    with: []
    settings:
      producers:
        - {group: net.example.com, kind: Export, makes: Service, field: spec.service, anyNamespace: true}
    files: {verdict: pass}
    nearMiss: [missing-service]
