version: 1
policy: webhook-deadlock
about: >-
  What a cluster needs before it can run the webhook. A namespaceSelector does not exempt
  cluster-scoped objects.
context: [cluster.yaml]
checks:
  - input: pods.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: everything.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: cluster-scoped.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: namespaced.yaml
    verdict: pass
    nearMiss: [blocks-startup]
  - input: node-leases.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: tokens.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: node-status.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: node-deletion.yaml
    verdict: pass
    nearMiss: [blocks-startup]
  - input: opt-in.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: opt-in.yaml
    context: [cluster.yaml, dns-opts-in.yaml]
    verdict: warn
    codes: [blocks-startup]
  - input: namespaced.yaml
    settings: {criticalNamespaces: [calico-system]}
    verdict: warn
    codes: [blocks-startup]
