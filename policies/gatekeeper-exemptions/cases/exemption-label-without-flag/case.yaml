version: 1
policy: gatekeeper-exemptions
about: >-
  Namespace net-fabric: carries admission.gatekeeper.sh/ignore but no --exempt-namespace, -prefix or
  -suffix flag on the webhook Deployment covers it, so every update of it is denied; good.yaml
  covers it by prefix. After https://github.com/gatekeeper/gatekeeper-operator/issues/238
  (model-labelled).
checks:
  - input: bad.yaml
    verdict: deny
    codes: [label-without-flag]
  - input: good.yaml
    verdict: pass
    nearMiss: [label-without-flag]
