version: 1
policy: kubelet-settings
about: >-
  The operator's updates of metadata pass unseen. Another change is denied only for a new fault.
checks:
  - input: finalizer.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [refused-field]
  - input: old-fault.yaml
    old: old.yaml
    verdict: warn
    codes: [refused-field]
  - input: new-fault.yaml
    old: old.yaml
    verdict: deny
    codes: [refused-field, invalid-value]
