version: 1
policy: webhook-deadlock
about: >-
  ClusterAdmissionPolicy observe-privileged: mode is monitor but spec.failurePolicy is omitted
  (Fail) with no namespaceSelector, so a policy-server outage refuses pods, kube-system included.
  After https://github.com/kubewarden/helm-charts/pull/553 (model-labelled).
checks:
  - input: bad.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: good.yaml
    verdict: pass
    nearMiss: [blocks-startup]
