version: 1
policy: rbac-grants
about: >-
  A role that mostly works still has entries from its cluster-wide version and from old clusters.
  They are reported when a change brings them, or when the setting asks for them.
with: [../common/bound.yaml]
checks:
  - input: mostly-works.yaml
    verdict: warn
    codes: [wrong-group]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: mostly-works.yaml
    settings: {leftovers: true}
    codes: [cluster-resource-in-role, wrong-group]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: half-dead.yaml
    codes: [cluster-resource-in-role, wrong-group]
    files: {verdict: warn}
  - input: mostly-works.yaml
    old: before.yaml
    codes: [cluster-resource-in-role, wrong-group]
    files: {verdict: warn}
  # The change brings the whole role.
  - input: account-and-role.yaml
    with: []
    old: account.yaml
    codes: [cluster-resource-in-role, wrong-group]
    files: {verdict: warn}
  - input: grown.yaml
    old: mostly-works.yaml
    files: {verdict: pass}
    nearMiss: [cluster-resource-in-role, wrong-group]
  - input: never-right.yaml
    codes: [wrong-group]
    files: {verdict: warn}
  - input: misspelt-in-chart.yaml
    verdict: warn
    codes: [misspelt-resource]
    files: {verdict: pass}
    audit: {verdict: warn}
  - input: misspelt-in-chart.yaml
    old: before.yaml
    codes: [misspelt-resource]
    files: {verdict: warn}
  - input: misspelt-in-chart.yaml
    settings: {leftovers: true}
    codes: [misspelt-resource]
    files: {verdict: warn}
  - input: misspelt-by-hand.yaml
    codes: [misspelt-resource]
    files: {verdict: warn}
  - input: misspelt-printed-by-helm.yaml
    files: {verdict: pass}
    nearMiss: [misspelt-resource]
  - input: only-misspelt-in-chart.yaml
    codes: [misspelt-resource]
    files: {verdict: warn}
