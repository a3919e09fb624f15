version: 1
policy: cgroup-driver
about: >-
  KubeadmConfigTemplate workers: a docker.service drop-in switches the runtime to cgroupfs while the
  kubelet is told systemd. After https://bugzilla.redhat.com/show_bug.cgi?id=1567229;
  model-labelled.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [driver-mismatch]
  - input: bad.yaml
    settings: {kubernetesVersion: "1.23"}
    verdict: deny
    codes: [driver-mismatch]
  - input: good.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
