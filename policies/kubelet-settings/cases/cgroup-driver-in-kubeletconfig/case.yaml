version: 1
policy: kubelet-settings
about: >-
  KubeletConfig dense-workers: spec.kubeletConfig.cgroupDriver is set; the operator refuses any
  value, even systemd, and then applies none of the object (validateUserKubeletConfig in its
  source). After https://github.com/openshift/machine-config-operator/pull/323; model-labelled.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [refused-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [refused-field]
