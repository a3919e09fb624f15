version: 1
policy: webhook-deadlock
about: >-
  ValidatingWebhookConfiguration queue-admission: failurePolicy is omitted (defaults to Fail) and
  namespaceSelector spares kube-system but not queue-system, where its own backend pods are created.
  After https://github.com/volcano-sh/volcano/issues/2244 (model-labelled).
checks:
  - input: bad.yaml
    verdict: deny
    codes: [self-blocking]
  - input: good.yaml
    verdict: pass
    nearMiss: [self-blocking]
