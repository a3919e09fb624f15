version: 1
policy: cgroup-driver
about: >-
  CRI-O reads its drop-ins in the order of their names, whatever their extension. Ignition 2 and 3
  append differently.
checks:
  - input: one-side.yaml
    verdict: warn
    codes: [cgroupfs-on-openshift]
  - input: conmon.yaml
    verdict: warn
    codes: [conmon-cgroup]
  - input: conmon-in-pod.yaml
    verdict: pass
    nearMiss: [conmon-cgroup]
  - input: overridden.yaml
    verdict: pass
    nearMiss: [cgroupfs-on-openshift]
  - input: remote.yaml
    verdict: pass
    nearMiss: [cgroupfs-on-openshift]
  - input: appended.yaml
    verdict: warn
    codes: [cgroupfs-on-openshift]
