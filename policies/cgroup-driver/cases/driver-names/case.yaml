version: 1
policy: cgroup-driver
about: >-
  CRI-O and Docker refuse an unknown driver. The kubelet starts, and uses cgroupfs.
checks:
  - input: crio.yaml
    verdict: deny
    codes: [invalid-driver]
  - input: docker.yaml
    verdict: deny
    codes: [invalid-driver]
  - input: containerd.yaml
    verdict: warn
    codes: [invalid-driver]
  - input: kubelet.yaml
    verdict: warn
    codes: [invalid-driver]
  - input: good.yaml
    verdict: pass
    nearMiss: [invalid-driver]
