version: 1
policy: kubelet-settings
about: >-
  ContainerRuntimeConfig has a schema, which lets these values through to the operator.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [refused-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [refused-field, unknown-key]
  - input: unset.yaml
    verdict: pass
    nearMiss: [refused-field]
