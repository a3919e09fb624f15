version: 1
policy: webhook-deadlock
about: >-
  ValidatingWebhookConfiguration change-log: failurePolicy is Ignore, but it matches kube-system
  leases with timeoutSeconds omitted (10 s), longer than the 5 s leader-election request. After
  https://github.com/gardener/gardener/issues/7625 (model-labelled).
checks:
  - input: bad.yaml
    verdict: warn
    codes: [lease-timeout]
  - input: good.yaml
    verdict: pass
    nearMiss: [lease-timeout]
