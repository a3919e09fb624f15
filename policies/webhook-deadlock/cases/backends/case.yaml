version: 1
policy: webhook-deadlock
about: >-
  A deadlock is proven only when the Service is seen, and none of the pods behind it get through.
checks:
  - input: guard.yaml
    context: [stateful-set.yaml]
    verdict: deny
    codes: [self-blocking]
  - input: guard.yaml
    context: [stateful-set.yaml, spared-daemon-set.yaml]
    verdict: pass
    nearMiss: [self-blocking]
  - input: guard.yaml
    context: [service.yaml]
    verdict: pass
    nearMiss: [self-blocking]
  - input: guard.yaml
    context: [no-namespace.yaml]
    verdict: warn
    codes: [self-blocking]
  - input: guard.yaml
    context: [no-service.yaml]
    verdict: warn
    codes: [self-blocking]
    files: {verdict: warn}
  - input: all-pods.yaml
    context: [service.yaml]
    verdict: deny
    codes: [self-blocking]
  - input: all-pods.yaml
    verdict: warn
    codes: [self-blocking]
    files: {verdict: warn}
  - input: everywhere.yaml
    context: [external-name.yaml]
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: everywhere.yaml
    context: [no-selector.yaml]
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: bindings.yaml
    context: [pinned.yaml]
    verdict: pass
    nearMiss: [self-blocking]
  - input: bindings.yaml
    context: [service.yaml]
    verdict: warn
    codes: [self-blocking]
  - input: opt-out.yaml
    context: [service.yaml]
    verdict: warn
    codes: [self-blocking]
  - input: opt-out.yaml
    context: [service.yaml, labelled.yaml]
    verdict: pass
    nearMiss: [self-blocking]
