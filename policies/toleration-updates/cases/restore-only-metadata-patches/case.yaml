version: 1
policy: toleration-updates
about: >-
  Restoring would hide a change that the requester meant, so any update that is more than a
  metadata patch is still denied.
settings: {onChange: restore}
checks:
  - input: only-tolerations.yaml
    old: old.yaml
    verdict: deny
    codes: [removed]
    nearMiss: [restored]
  # kubectl's own annotation is no change of metadata.
  - input: applied.yaml
    old: old.yaml
    verdict: deny
    codes: [removed]
    nearMiss: [restored]
  - input: label-and-image.yaml
    old: old.yaml
    verdict: deny
    codes: [removed]
    nearMiss: [restored]
  - input: annotation.yaml
    old: old.yaml
    verdict: mutate
    codes: [restored]
