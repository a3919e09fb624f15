version: 1
policy: route-backends
about: >-
  The backend asks for a port name that the Service does not have, so that path answers 503.
with: [service.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [unknown-port]
    files: {verdict: deny}
    audit: {verdict: deny}
  - input: good.yaml
    verdict: pass
    nearMiss: [unknown-port]
  - input: default-backend.yaml
    verdict: warn
    codes: [unknown-port]
    files: {verdict: deny}
  - input: renamed.yaml
    with: []
    context: [good.yaml]
    old: service.yaml
    verdict: warn
    codes: [unknown-port]
    files: {verdict: warn}
  - input: http-route.yaml
    codes: [unknown-port]
    files: {verdict: deny}
  - input: http-route-target.yaml
    codes: [unknown-port]
    files: {verdict: warn}
  - input: across-namespaces.yaml
    with: []
    codes: [unknown-port]
    files: {verdict: deny}
  - input: openshift-name.yaml
    codes: [unknown-port]
    files: {verdict: deny}
  - input: openshift-service-port.yaml
    codes: [unknown-port]
    files: {verdict: warn}
  - input: openshift-target.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: openshift-service-port.yaml
    with: [named-target.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: target-port.yaml
    verdict: pass
    nearMiss: [unknown-port]
  - input: use-annotation.yaml
    verdict: pass
    nearMiss: [unknown-port]
  - input: redirect.yaml
    verdict: pass
    nearMiss: [unknown-port]
  - input: placeholder.yaml
    verdict: pass
    nearMiss: [unknown-port]
  - input: bad.yaml
    with: [external-name.yaml]
    verdict: pass
    nearMiss: [unknown-port]
  - input: weight-zero.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: other-kind.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: service-entry.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: two-files
    with: []
    codes: [unknown-port]
    files: {verdict: warn}
  - input: unrelated-files
    with: []
    files: {verdict: pass}
    nearMiss: [unknown-port]
