version: 1
policy: selector-values
about: >-
  With fix, a boolean is stored as a string. A number is still denied, since its spelling is lost.
settings:
  fix: true
checks:
  - input: ../../../../testdata/recorded/apiserver/structural-cr-create-boolean-matchlabels.mutating.json
    verdict: mutate
    codes: [not-a-string]
  - input: booleans.yaml
    verdict: mutate
    codes: [not-a-string]
  - input: number.yaml
    verdict: deny
    codes: [not-a-string]
