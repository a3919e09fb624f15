version: 1
policy: gatekeeper-exemptions
about: >-
  Config gatekeeper-system/config: spec.match[0].excludedNamespaces is the only exemption of
  kube-system; it is evaluated inside Gatekeeper, so the fail-closed webhook still blocks
  kube-system while Gatekeeper is down. After
  https://github.com/open-policy-agent/gatekeeper/issues/1592 (model-labelled).
checks:
  - input: bad.yaml
    verdict: warn
    codes: [config-exclusion-only, critical-intercepted]
  - input: good.yaml
    verdict: pass
    nearMiss: [config-exclusion-only, critical-intercepted]
