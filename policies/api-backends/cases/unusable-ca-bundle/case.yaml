version: 1
policy: api-backends
about: >-
  A placeholder or a certificate that was encoded twice keeps the API server from making any call.
context: [../common/service.yaml, ../common/endpoints.yaml]
checks:
  - input: bad.yaml
    codes: [unusable-ca-bundle]
    files: {verdict: warn}
    audit: {verdict: deny}
  - input: good.yaml
    nearMiss: [unusable-ca-bundle]
    files: {verdict: pass}
  - input: encoded-twice.yaml
    codes: [unusable-ca-bundle]
    files: {verdict: warn}
    audit: {verdict: deny}
    with: [../common/web.yaml]
    controlPlane:
      - event: {reason: FailedCreate, message: unable to parse bytes as PEM block}
  - input: url.yaml
    codes: [unusable-ca-bundle]
    files: {verdict: warn}
    audit: {verdict: deny}
  - input: definition.yaml
    codes: [unusable-ca-bundle]
    files: {verdict: warn}
    audit: {verdict: pass}
    controlPlane:
      - condition:
          object: CustomResourceDefinition/widgets.example.com
          type: Established
          status: "False"
          reason: InvalidCABundle
  - input: ../conversion/one-version.yaml
    nearMiss: [unusable-ca-bundle]
    files: {verdict: pass}
    audit: {verdict: pass}
    controlPlane:
      - condition:
          object: CustomResourceDefinition/widgets.example.com
          type: Established
          status: "True"
  - input: not-established.yaml
    codes: [unusable-ca-bundle]
    audit: {verdict: deny}
  - input: ../common/webhook.yaml
    nearMiss: [unusable-ca-bundle]
    files: {verdict: pass}
    audit: {verdict: pass}
  - input: substituted.yaml
    nearMiss: [unusable-ca-bundle]
    files: {verdict: pass}
  - input: empty.yaml
    nearMiss: [unusable-ca-bundle]
    files: {verdict: pass}
