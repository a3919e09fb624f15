version: 1
policy: service-backends
about: >-
  Renaming a container's port cuts off the Service that targets it. Whoever writes the workload is
  told.
context: [service.yaml]
checks:
  - input: after.yaml
    old: before.yaml
    verdict: warn
    codes: [unknown-target-port]
    files: {verdict: warn}
  - input: before.yaml
    old: after.yaml
    verdict: pass
    nearMiss: [unknown-target-port]
  - input: before.yaml
    failLookups: [Deployment]
    verdict: pass
  - input: after-scaled.yaml
    old: after.yaml
    failLookups: [Service]
    verdict: pass
