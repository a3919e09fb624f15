version: 1
policy: webhook-deadlock
about: >-
  ValidatingWebhookConfiguration: webhooks[0].namespaceSelector uses NotIn on the key "name", which
  no Namespace carries, so nothing is excluded; the automatic label is kubernetes.io/metadata.name.
  After https://github.com/open-policy-agent/gatekeeper/issues/959 (model-labelled).
checks:
  - input: bad.yaml
    verdict: deny
    codes: [blocks-startup, ineffective-exclusion, self-blocking]
  - input: good.yaml
    verdict: pass
    nearMiss: [ineffective-exclusion]
