version: 1
policy: selector-values
about: >-
  An update that leaves an old fault alone is not blocked by it, and neither is a deletion.
  Files and audits still tell of an object that is being deleted.
checks:
  - input: unrelated-change.yaml
    old: old.yaml
    verdict: warn
    codes: [not-a-string]
  - input: unrelated-change.yaml
    old: old.yaml
    settings: {strict: true}
    verdict: deny
    codes: [not-a-string]
  - input: terminating.yaml
    old: old.yaml
    settings: {strict: true}
    verdict: pass
    files: {verdict: deny, codes: [not-a-string]}
  - input: terminating.yaml
    verdict: pass
    files: {verdict: deny, codes: [not-a-string]}
    audit: {verdict: deny, codes: [not-a-string]}
