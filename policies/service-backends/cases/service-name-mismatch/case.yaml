version: 1
policy: service-backends
about: >-
  serviceName is not the name of the headless Service, so the pods get no DNS names of their own.
with: [headless.yaml]
checks:
  - input: bad.yaml
    codes: [service-name-mismatch]
    files: {verdict: warn}
    controlPlane:
      - endpoints: {service: db-headless, pods: 1, hostnames: []}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [service-name-mismatch]
    controlPlane:
      - endpoints: {service: db-headless, pods: 1, hostnames: [db-0]}
  - input: no-service-name.yaml
    files: {verdict: pass}
    nearMiss: [service-name-mismatch]
  - input: bad.yaml
    with: [other.yaml]
    files: {verdict: pass}
    nearMiss: [service-name-mismatch]
  - input: bad.yaml
    with: [headless.yaml, ordinary.yaml]
    files: {verdict: pass}
    nearMiss: [service-name-mismatch]
  - input: bad.yaml
    context: [ordinary.yaml]
    files: {verdict: pass}
    nearMiss: [service-name-mismatch]
  # Of two headless Services, the message has the one that is named after the StatefulSet.
  - input: bad.yaml
    with: [peers.yaml, headless.yaml]
    codes: [service-name-mismatch]
    files: {verdict: warn}
  # The names agree once the release is called db.
  - input: default-release.yaml
    files: {verdict: pass}
    nearMiss: [service-name-mismatch]
