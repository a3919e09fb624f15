version: 1
policy: rbac-grants
about: >-
  The ConfigMap got a prefix and the rule did not, so the rule is for an object that does not
  exist.
with: [../common/bound.yaml, settings.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [misspelt-name]}
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: configmaps, name: prod-agent-settings, allowed: false}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [misspelt-name]
    controlPlane:
      - access: {serviceAccount: agent, verb: get, resource: configmaps, name: prod-agent-settings, allowed: true}
  - input: slip.yaml
    codes: [misspelt-name]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: made-later.yaml
    files: {verdict: pass}
    nearMiss: [misspelt-name]
  - input: may-create.yaml
    files: {verdict: pass}
    nearMiss: [misspelt-name]
  - input: both-names.yaml
    files: {verdict: pass}
    nearMiss: [misspelt-name]
  - input: bad.yaml
    with: [../common/bound.yaml, unnamed-release.yaml]
    files: {verdict: pass}
    nearMiss: [misspelt-name]
