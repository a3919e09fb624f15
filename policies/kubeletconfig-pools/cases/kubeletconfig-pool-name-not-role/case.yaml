version: 1
policy: kubeletconfig-pools
about: >-
  The pool gpu-nodes selects the roles worker and gpu, but what is generated for it has the role
  gpu-nodes. Model-labelled, after https://github.com/openshift/openshift-docs/pull/73709
checks:
  - input: bad.yaml
    verdict: warn
    codes: [name-not-a-role]
  - input: good.yaml
    verdict: pass
    nearMiss: [name-not-a-role]
  # It matters only once a config targets the pool.
  - input: untargeted.yaml
    verdict: pass
    nearMiss: [name-not-a-role]
