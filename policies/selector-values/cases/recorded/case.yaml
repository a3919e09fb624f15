version: 1
policy: selector-values
about: >-
  Requests as the API server sent them.
checks:
  - input: ../../../../testdata/recorded/apiserver/kubeletconfig-create-boolean-matchlabels.json
    verdict: deny
    codes: [not-a-string]
  - input: ../../../../testdata/recorded/apiserver/kubeletconfig-update-fix-boolean-to-string.json
    verdict: pass
    nearMiss: [not-a-string]
  - input: ../../../../testdata/recorded/apiserver/schemaless-cr-create-pod-template-number-labels.json
    verdict: deny
    codes: [not-a-string]
  - input: ../../../../testdata/recorded/apiserver/deployment-create.json
    verdict: pass
