version: 1
policy: webhook-deadlock
about: >-
  A workload that cannot be read may be behind the Service too, with a label that spares its pods.
context: [backend.yaml, unread.yaml]
checks:
  - input: webhook.yaml
    verdict: warn
    codes: [self-blocking]
  - input: webhook.yaml
    context: [backend.yaml, unread-elsewhere.yaml]
    verdict: deny
    codes: [self-blocking]
  - input: every-pod.yaml
    verdict: deny
    codes: [self-blocking]
