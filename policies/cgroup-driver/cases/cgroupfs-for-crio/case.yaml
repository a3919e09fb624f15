version: 1
policy: cgroup-driver
about: >-
  A MachineConfig switches CRI-O alone to cgroupfs.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [cgroupfs-on-openshift]
  - input: good.yaml
    verdict: pass
    nearMiss: [cgroupfs-on-openshift]
