version: 1
policy: pod-mutators
about: >-
  Webhooks and Kubewarden policies are matched as the API server would match a pod update.
checks:
  - input: webhooks.yaml
    verdict: warn
    codes: [opaque-mutator]
  - input: narrowed-webhooks.yaml
    verdict: pass
    nearMiss: [opaque-mutator]
  - input: kubewarden.yaml
    verdict: warn
    codes: [opaque-mutator]
  - input: harmless-kubewarden.yaml
    verdict: pass
    nearMiss: [opaque-mutator]
