version: 1
policy: kubelet-settings
about: >-
  kubeadm's ConfigMap is read as the kubelet reads its file, and other ConfigMaps are not read.
checks:
  - input: stock.yaml
    verdict: pass
    nearMiss: [unknown-key, wrong-type, invalid-value]
  - input: bad.yaml
    verdict: deny
    codes: [invalid-value]
  - input: other-config-maps.yaml
    verdict: pass
    nearMiss: [invalid-value]
  - input: broken-yaml.yaml
    verdict: warn
    codes: [not-checked]
