version: 1
policy: webhook-deadlock
about: >-
  A webhook gates its own pods unless it fails open or skips their namespace. An update that keeps
  the fault is a warning, and the audit scanner is told.
context: [cluster.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [self-blocking]
  - input: good.yaml
    verdict: pass
    nearMiss: [self-blocking]
  - input: fail-open.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: v1beta1.yaml
    verdict: pass
    nearMiss: [self-blocking]
  - input: url.yaml
    verdict: deny
    codes: [self-blocking]
  - input: external.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: bad.yaml
    old: bad.yaml
    verdict: warn
    codes: [self-blocking]
  - input: bad.yaml
    old: good.yaml
    verdict: deny
    codes: [self-blocking]
  - input: bad.yaml
    user: ""
    verdict: deny
    codes: [self-blocking]
  - input: bad.yaml
    failLookups: [Service]
    verdict: warn
    codes: [not-checked, self-blocking]
