version: 1
policy: webhook-deadlock
about: >-
  Webhook configurations mesh-injector and guard: each spares itself and kube-system but gates the
  other's backend pods, a cycle; good.yaml cuts one edge only, which is enough. After
  https://github.com/defenseunicorns/uds-core/pull/1509 (model-labelled).
checks:
  - input: bad.yaml
    verdict: deny
    codes: [cycle]
  - input: good.yaml
    verdict: pass
    nearMiss: [cycle]
