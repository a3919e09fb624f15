version: 1
policy: kubeletconfig-pools
about: >-
  `oc label machineconfigpool master` as recorded from kube-apiserver, against a config in each
  state.
checks:
  - input: ../../../../testdata/recorded/apiserver/machineconfigpool-update-add-label.json
    context: [pools.yaml, applied.yaml]
    verdict: warn
    codes: [pool-missed]
  # Without status, matching another pool stands for having been applied.
  - input: ../../../../testdata/recorded/apiserver/machineconfigpool-update-add-label.json
    context: [pools.yaml, no-status.yaml]
    verdict: warn
    codes: [pool-missed]
  # The usual remedy is unsafe where the pool has a config with the same suffix.
  - input: ../../../../testdata/recorded/apiserver/machineconfigpool-update-add-label.json
    context: [pools.yaml, applied.yaml, same-suffix.yaml]
    verdict: warn
    codes: [pool-missed, settings-discarded]
  # A config that has failed is retried.
  - input: ../../../../testdata/recorded/apiserver/machineconfigpool-update-add-label.json
    context: [pools.yaml, retrying.yaml]
    verdict: pass
    nearMiss: [pool-missed]
  - input: ../../../../testdata/recorded/apiserver/machineconfigpool-update-add-label.json
    context: [no-status.yaml]
    verdict: pass
    nearMiss: [pool-missed]
  - input: ../../../../testdata/recorded/apiserver/machineconfigpool-update-add-label.json
    failLookups: [KubeletConfig]
    verdict: warn
    codes: [not-checked]
