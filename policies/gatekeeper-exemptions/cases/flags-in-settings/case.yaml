version: 1
policy: gatekeeper-exemptions
about: >-
  Flags in the settings stand in for Gatekeeper's Deployment, which is then not looked up.
failLookups: [Deployment]
checks:
  - input: namespace.yaml
    settings: {exemptNamespaces: []}
    verdict: deny
    codes: [label-without-flag]
  - input: namespace.yaml
    settings: {exemptNamespaces: [istio-system]}
    verdict: pass
    nearMiss: [label-without-flag]
  - input: namespace.yaml
    settings: {exemptNamespacePrefixes: [istio]}
    verdict: pass
  - input: namespace.yaml
    settings: {exemptNamespaceSuffixes: [-system]}
    verdict: pass
  - input: namespace.yaml
    settings: {exemptNamespacePrefixes: [-system], exemptNamespaceSuffixes: [istio]}
    verdict: deny
    codes: [label-without-flag]
