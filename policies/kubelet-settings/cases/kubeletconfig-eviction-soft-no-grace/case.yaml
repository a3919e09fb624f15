version: 1
policy: kubelet-settings
about: >-
  KubeletConfig early-eviction: spec.kubeletConfig.evictionSoft["nodefs.available"] has no entry in
  evictionSoftGracePeriod (per-signal variant of the report), so the kubelet will not start; the
  operator no longer checks this. After
  https://github.com/openshift/machine-config-operator/pull/1880; model-labelled.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [missing-grace-period]
  - input: good.yaml
    verdict: pass
    nearMiss: [missing-grace-period]
