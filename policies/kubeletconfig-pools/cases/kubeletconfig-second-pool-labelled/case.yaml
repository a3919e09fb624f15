version: 1
policy: kubeletconfig-pools
about: >-
  The master pool gets a label that matches a KubeletConfig already applied to the workers, and
  the operator does not notice. Model-labelled, after
  https://bugzilla.redhat.com/show_bug.cgi?id=1995621
checks:
  - input: bad.yaml
    old: old.yaml
    verdict: warn
    codes: [pool-missed]
  - input: good.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [pool-missed]
  # The remedy that the warning gives.
  - input: nudged.yaml
    old: bad.yaml
    verdict: pass
    nearMiss: [pool-missed]
