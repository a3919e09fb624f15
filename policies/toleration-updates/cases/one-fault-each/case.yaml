version: 1
policy: toleration-updates
about: >-
  A pod gets a label, and on the way in a mutator removes or changes one of its tolerations.
checks:
  - input: removed.yaml
    old: old.yaml
    verdict: deny
    codes: [removed]
  - input: changed.yaml
    old: old.yaml
    verdict: deny
    codes: [changed]
  - input: removed.yaml
    old: old.yaml
    settings: {onChange: restore}
    verdict: mutate
    codes: [restored]
  - input: good.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [removed, changed]
  - input: good.yaml
    old: old.yaml
    settings: {onChange: restore}
    verdict: pass
    nearMiss: [restored]
