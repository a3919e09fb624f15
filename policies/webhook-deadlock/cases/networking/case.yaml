version: 1
policy: webhook-deadlock
about: >-
  A webhook spares kube-system, but the network plugin or DNS runs elsewhere, and the webhook's own
  pods need them.
context: [cluster.yaml, backend.yaml, calico.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: good.yaml
    verdict: pass
    nearMiss: [blocks-startup]
  - input: spares-the-pods.yaml
    verdict: pass
    nearMiss: [blocks-startup]
  - input: bad.yaml
    settings: {criticalNamespaces: [calico-system]}
    verdict: warn
    codes: [blocks-startup]
  - input: bad.yaml
    context: [cluster.yaml, backend.yaml, dns.yaml]
    verdict: warn
    codes: [blocks-startup]
  - input: bad.yaml
    context: [cluster.yaml, backend.yaml, calico-namespace.yaml]
    verdict: pass
    files: {verdict: warn, codes: [blocks-startup]}
  - input: bad.yaml
    context: [cluster.yaml, backend.yaml, lookalikes.yaml]
    verdict: pass
    nearMiss: [blocks-startup]
  - input: bad.yaml
    context: [cluster.yaml, backend-on-host.yaml, calico.yaml]
    verdict: pass
    nearMiss: [blocks-startup]
