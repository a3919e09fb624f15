version: 1
policy: kubelet-settings
about: >-
  A value of the wrong type is fatal. From OpenShift 4.20 the operator takes a number for a string.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [wrong-type]
  - input: good.yaml
    verdict: pass
    nearMiss: [wrong-type]
  - input: unquoted.yaml
    verdict: warn
    codes: [wrong-type]
  - input: unquoted.yaml
    settings: {openshiftVersion: "4.19"}
    verdict: deny
    codes: [wrong-type]
  - input: unquoted.yaml
    settings: {openshiftVersion: "4.20"}
    verdict: pass
    nearMiss: [wrong-type]
  - input: unquoted-in-config-map.yaml
    verdict: deny
    codes: [wrong-type]
  - input: newer-field.yaml
    verdict: warn
    codes: [wrong-type]
  - input: newer-field.yaml
    settings: {kubernetesVersion: "1.33"}
    verdict: deny
    codes: [wrong-type]
  - input: placeholders.yaml
    verdict: warn
    codes: [wrong-type, invalid-reservation]
