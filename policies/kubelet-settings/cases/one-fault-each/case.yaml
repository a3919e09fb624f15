version: 1
policy: kubelet-settings
about: >-
  A valid KubeletConfig, and copies of it with one fault each.
checks:
  - input: wrong-type.yaml
    verdict: deny
    codes: [wrong-type]
  - input: invalid-value.yaml
    verdict: deny
    codes: [invalid-value]
  - input: invalid-eviction.yaml
    verdict: deny
    codes: [invalid-eviction]
  - input: invalid-reservation.yaml
    verdict: deny
    codes: [invalid-reservation]
  - input: unknown-key.yaml
    verdict: warn
    codes: [unknown-key]
  - input: misplaced-key.yaml
    verdict: warn
    codes: [misplaced-key]
  - input: ignored-value.yaml
    verdict: warn
    codes: [ignored-value]
  - input: harmful-value.yaml
    verdict: warn
    codes: [harmful-value]
  - input: good.yaml
    verdict: pass
    nearMiss:
      - wrong-type
      - invalid-value
      - invalid-eviction
      - invalid-reservation
      - unknown-key
      - misplaced-key
      - ignored-value
      - harmful-value
