version: 1
policy: gatekeeper-exemptions
about: >-
  Reviews recorded from a real API server: system namespaces get the ignore label before and after
  their flags, and one loses it. Rancher installs Gatekeeper in a namespace of its own choosing.
context: [after.yaml]
checks:
  - input: ../../../../testdata/recorded/apiserver/namespace-create-with-gatekeeper-ignore.json
    context: [before.yaml]
    verdict: deny
    codes: [label-without-flag]
  - input: ../../../../testdata/recorded/apiserver/namespace-update-add-gatekeeper-ignore.json
    context: [before.yaml]
    verdict: deny
    codes: [label-without-flag]
  - input: ../../../../testdata/recorded/apiserver/namespace-create-with-gatekeeper-ignore.json
    verdict: pass
    nearMiss: [label-without-flag]
  - input: ../../../../testdata/recorded/apiserver/namespace-update-add-gatekeeper-ignore.json
    verdict: pass
    nearMiss: [label-without-flag, critical-intercepted]
  - input: ../../../../testdata/recorded/apiserver/namespace-update-remove-gatekeeper-ignore.json
    verdict: warn
    codes: [critical-intercepted]
  - input: ../../../../testdata/recorded/apiserver/namespace-create-plain.json
    verdict: pass
  - input: ../../../../testdata/recorded/apiserver/namespace-update-unrelated-label.json
    verdict: pass
