version: 1
policy: cgroup-driver
about: >-
  KubeadmControlPlane clusters/lab-control-plane: cgroup-driver is cgroupfs under initConfiguration
  but unset (systemd) under joinConfiguration, so only the first replica starts; cgroupfs on both
  sides is consistent. After https://github.com/kubernetes-sigs/cluster-api/issues/6120;
  model-labelled.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [init-join-mismatch]
  - input: good.yaml
    verdict: pass
    nearMiss: [init-join-mismatch]
