version: 1
policy: field-types
about: >-
  The boolean that stopped a cluster's upgrade, caught by a rule. Recorded from kube-apiserver.
settings:
  rules:
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      path: $.spec.machineConfigPoolSelector.matchLabels.*
      types: [string]
checks:
  - input: ../../../../testdata/recorded/apiserver/kubeletconfig-create-boolean-matchlabels.json
    verdict: deny
    codes: [wrong-type]
  - input: ../../../../testdata/recorded/apiserver/kubeletconfig-update-fix-boolean-to-string.json
    verdict: pass
    nearMiss: [wrong-type]
