version: 1
policy: kubeletconfig-pools
about: >-
  The selector asks for a label that no pool has. The operator keeps retrying, so this is a
  warning. Model-labelled, after https://github.com/openshift/machine-config-operator/pull/1532
checks:
  - input: bad.yaml
    verdict: warn
    codes: [no-pool]
  - input: good.yaml
    verdict: pass
    nearMiss: [no-pool]
