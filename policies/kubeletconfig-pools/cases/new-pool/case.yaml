version: 1
policy: kubeletconfig-pools
about: >-
  A pool that is created with the label of an applied config is missed too. Pools and configs that
  arrive together are not.
checks:
  - input: infra.yaml
    context: [applied.yaml]
    verdict: warn
    codes: [pool-missed]
  - input: together.yaml
    verdict: pass
    nearMiss: [pool-missed]
